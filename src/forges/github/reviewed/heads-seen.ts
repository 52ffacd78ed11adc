import { reaches, tipsAt } from "./branch-log.ts";
import type { Review, Time } from "../../../model/facts.ts";
import { headsPassed, type HeadsSeen } from "./heads-passed.ts";
import type { Inquiry } from "../../../gate/inquiry.ts";
import type { Move } from "../../../model/question.ts";

/** How many updates from the base are walked back through, when the branch's log can't be read. */
const MAX_MERGES_BACK = 10;

/** Without the branch's log: goes back through merges to a commit that the forge held before the review. */
function headsByArrival(inquiry: Inquiry, start: string | undefined, at: Time): string[] | undefined {
  const heads: string[] = [];
  const reset = inquiry.pull.headRewrites.findLast((rewrite) => rewrite.at <= at);
  for (let oid = start; oid !== undefined && heads.length < MAX_MERGES_BACK;) {
    heads.push(oid);
    const arrival = inquiry.ask({ kind: "arrival", oid });
    const { at: arrived = Infinity, parents = [] } = arrival ?? {};
    // A merge from before the last force-push has come back since, and nothing shows when.
    const cameBack = parents.length > 1 && reset !== undefined && arrived <= reset.at && oid !== reset.after;
    if (arrived < at && !cameBack) return heads;
    oid = parents.length === 2 ? parents[0] : undefined;
  }
  return undefined;
}

/** A log that lags can still end at the present head, if the branch has come back to it. */
function showsAll(moves: Move[], rewrites: Move[]): boolean {
  let next = 0;
  return rewrites.every(({ after }) => {
    next = 1 + moves.findIndex((move, index) => index >= next && (after === undefined || move.after === after));
    return next > 0;
  });
}

/**
 * Every head that a reviewer may have been looking at, or `undefined` when that can't be shown. GitHub moves a review's
 * commit to the new head after some force-pushes and base merges, so it is believed only where it can't have been moved.
 */
export function headsSeen(inquiry: Inquiry, { commit: claimed, at }: Review): HeadsSeen | undefined {
  if (claimed === undefined) return undefined;
  const { head, commits, headRewrites, fromFork, number } = inquiry.pull;
  const rewrites = headRewrites.filter((rewrite) => rewrite.at >= at);
  const parentCount =
    commits.find(({ oid }) => oid === claimed)?.parentCount ??
    inquiry.ask({ kind: "arrival", oid: claimed })?.parents.length;
  if (parentCount === undefined) return undefined;
  const unmoved = { seen: [claimed], later: [] };
  if (parentCount < 2 && !rewrites.some(({ after }) => after === claimed || after === undefined)) return unmoved;

  const log = inquiry.ask({ kind: "moves", branch: head.branch, since: at, fork: fromFork ? number : undefined });
  const since = log?.filter((move) => move.at >= at) ?? [];
  if (reaches(log, head.oid) && showsAll(since, rewrites)) {
    const way = since
      .slice(0, 1 + since.findLastIndex(({ after }) => after === claimed))
      .flatMap(({ after }) => after ?? []);
    if (way.length === 0) return unmoved;
    const heads = tipsAt(log, at);
    return heads && headsPassed(inquiry, { at, claimed, heads }, way);
  }

  const [first] = rewrites;
  const way = rewrites.flatMap(({ before, after }) => [before, after]);
  // Within one second, it can't be told which side of a force-push the review was on.
  if (first?.at === at || !way.every((oid) => oid !== undefined)) return undefined;
  const heads = headsByArrival(inquiry, first ? first.before : claimed, at);
  return heads && headsPassed(inquiry, { at, claimed, heads }, way);
}
