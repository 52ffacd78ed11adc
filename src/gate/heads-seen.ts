import { reaches, tipsAt } from "./branch-log.ts";
import type { Review, Time } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";

/** How many updates from the base are walked back through, when the branch's log can't be read. */
const MAX_MERGES_BACK = 10;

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
 * Whether a head since a review is older than it, so that the review may have been given there and been moved on. A commit
 * that was below a head of that time has no check suite to date it.
 */
function isOlder(inquiry: Inquiry, oid: string, at: Time, heads: string[]): boolean {
  if ((inquiry.ask({ kind: "arrival", oid })?.at ?? at) <= at) return true;
  return inquiry.each(heads, (other) => inquiry.need({ kind: "merge-base", one: oid, other })).includes(oid);
}

/**
 * Every head that a reviewer may have been looking at, or `undefined` when that can't be shown. GitHub moves a review's
 * commit to the new head after some force-pushes and base merges, so it is believed only where it can't have been moved.
 */
export function headsSeen(inquiry: Inquiry, { commit: claimed, at }: Review): string[] | undefined {
  if (claimed === undefined) return undefined;
  const { head, commits, headRewrites, fromFork, number } = inquiry.pull;
  const rewrites = headRewrites.filter((rewrite) => rewrite.at >= at);
  const parentCount =
    commits.find(({ oid }) => oid === claimed)?.parentCount ??
    inquiry.ask({ kind: "arrival", oid: claimed })?.parents.length;
  if (parentCount === undefined) return undefined;
  if (parentCount < 2 && !rewrites.some(({ after }) => after === claimed || after === undefined)) return [claimed];

  const log = inquiry.ask({ kind: "moves", branch: head.branch, since: at, fork: fromFork ? number : undefined });
  const logged = reaches(log, head.oid);
  const since = (logged ? log.filter((move) => move.at >= at) : rewrites).flatMap(({ after }) => after ?? []);
  if (logged && !since.includes(claimed)) return [claimed];
  const [first] = rewrites;
  // Within one second, it can't be told which side of a force-push the review was on.
  if (!logged && first?.at === at) return undefined;
  const heads = logged ? tipsAt(log, at) : headsByArrival(inquiry, first ? first.before : claimed, at);
  if (!heads) return undefined;
  const older = inquiry.each(since, (oid) => (oid !== claimed && isOlder(inquiry, oid, at, heads) ? [oid] : []));
  return [...heads, ...older.flat()];
}
