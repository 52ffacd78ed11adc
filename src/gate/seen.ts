import type { Review, Time } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Move } from "./question.ts";

/** How many updates from the base are walked back through, when the branch's log can't be read. */
const MAX_MERGES_BACK = 10;

/** A branch's log since a time, if it can be read and reaches the branch's present tip. */
function logOf(
  inquiry: Inquiry,
  branch: string,
  since: Time,
  tip: string | undefined,
  fork?: number,
): Move[] | undefined {
  const moves = inquiry.ask({ kind: "moves", branch, since, fork });
  return moves?.length && moves.at(-1)?.after === tip ? moves : undefined;
}

/** Where a branch stood at a time. Moves within that very second may have come before or after. */
function tipsAt(moves: Move[], at: Time): string[] | undefined {
  const last = moves.findLast((move) => move.at < at);
  const tips = [
    last ? last.after : moves[0]?.before,
    ...moves.filter((move) => move.at === at).map(({ after }) => after),
  ];
  const existing = tips.filter((tip) => tip !== undefined);
  return existing.length > 0 ? existing : undefined;
}

/** Without the branch's log: goes back through merges to a commit that the forge held before the review. */
function headsByArrival(inquiry: Inquiry, start: string | undefined, at: Time): string[] | undefined {
  const heads: string[] = [];
  for (let oid = start; oid !== undefined && heads.length < MAX_MERGES_BACK;) {
    heads.push(oid);
    const arrival = inquiry.ask({ kind: "arrival", oid });
    if (arrival?.at !== undefined && arrival.at < at) return heads;
    oid = arrival?.parents.length === 2 ? arrival.parents[0] : undefined;
  }
  return undefined;
}

/**
 * Every head that a reviewer may have been looking at, or `undefined` when that can't be shown. GitHub moves a review's
 * commit to the new head after some force-pushes and base merges, so it is believed only where it can't have been moved.
 */
export function headsSeen(inquiry: Inquiry, { commit: claimed, at }: Review): string[] | undefined {
  if (claimed === undefined) return undefined;
  const { head, commits, headRewrites, fromFork, number } = inquiry.pull;
  const rewrites = headRewrites.filter((rewrite) => rewrite.at >= at);
  const forced = rewrites.some(({ after }) => after === claimed || after === undefined);
  const parentCount =
    commits.find(({ oid }) => oid === claimed)?.parentCount ??
    inquiry.ask({ kind: "arrival", oid: claimed })?.parents.length;
  if (parentCount === undefined) return undefined;
  if (!forced && parentCount < 2) return [claimed];

  const log = logOf(inquiry, head.branch, at, head.oid, fromFork ? number : undefined);
  if (log && !log.some((move) => move.at >= at && move.after === claimed)) return [claimed];
  return log ? tipsAt(log, at) : headsByArrival(inquiry, forced ? rewrites[0]?.before : claimed, at);
}

/**
 * Every base tip that a reviewer's diff may have been made against, or `undefined` when that can't be shown. A former
 * target's present tip won't do: its owner could have hidden commits in it for the review, and taken them out since.
 */
export function basesSeen(inquiry: Inquiry, { at }: Review): string[] | undefined {
  const { pull, repository } = inquiry.facts;
  const retarget = pull.retargets.find((event) => event.at >= at);
  const rewrite = pull.baseRewrites.find((event) => event.at >= at);
  if (rewrite && (!retarget || rewrite.at <= retarget.at))
    return rewrite.before === undefined ? undefined : [rewrite.before];
  if (!retarget) return [pull.base.oid];

  const branch = retarget.from;
  const tip = inquiry.need({ kind: "branch-tip", branch }) ?? undefined;
  if (tip !== undefined && branch === repository.defaultBranch) return [tip];
  const log = logOf(inquiry, branch, at, tip);
  if (log) return tipsAt(log, at);
  const merged = inquiry
    .ask({ kind: "merged-from", branch })
    ?.find(({ mergedAt }) => at <= mergedAt && mergedAt <= retarget.at);
  return merged && [merged.head];
}
