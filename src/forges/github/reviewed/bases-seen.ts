import { reaches, tipsAt } from "./branch-log.ts";
import { boundaryOf } from "../../../gate/changes.ts";
import type { Retarget, Time } from "../../../model/facts.ts";
import type { Inquiry } from "../../../gate/inquiry.ts";

/** When a review was given, the heads that it may have been given on, and whether a base was force-pushed since. */
interface Moment {
  at: Time;
  heads: string[];
  rewritten: boolean;
}

/** Whether the base gained a commit after a review, when it may have been in the diff. Of a push, only the log tells. */
function gained(inquiry: Inquiry, oid: string, at: Time): boolean | "pushed" {
  const merges = inquiry.ask({ kind: "merges-of", oid });
  return merges?.length === 0 ? "pushed" : (merges?.some((merge) => merge.at >= at) ?? true);
}

/** Without the log, a branch's present tip will do unless a merge has since given it the commit that a head sits on. */
function unlessGained(inquiry: Inquiry, tip: string, { at, heads }: Moment): string[] | undefined {
  const gains = inquiry.each(heads, (head) => {
    const fork = inquiry.need({ kind: "merge-base", one: tip, other: head });
    return fork === null || gained(inquiry, fork, at);
  });
  return gains.includes(true) ? undefined : [tip];
}

/**
 * Whether a second merge base has appeared since a review. Git's merge uses both, but a patch is made against one, so it
 * wouldn't show that the pull request now undoes the other.
 */
function hasNewSecondMergeBase(inquiry: Inquiry, at: Time): boolean {
  const { base, head, retargets } = inquiry.pull;
  const boundary = boundaryOf(inquiry.pull);
  if (boundary.length < 2) return false;
  const retargeted = retargets.some((retarget) => retarget.at >= at);
  return inquiry
    .each(boundary, (oid) => {
      if (!retargeted && gained(inquiry, oid, at) !== true) return false;
      const fork = inquiry.need({ kind: "merge-base", one: base.oid, other: head.oid });
      return fork !== oid && (fork === null || inquiry.need({ kind: "merge-base", one: oid, other: fork }) !== oid);
    })
    .includes(true);
}

/** Where a branch that the pull request has left stood. */
function formerTips(inquiry: Inquiry, { from: branch, at: left }: Retarget, moment: Moment): string[] | undefined {
  const { at, rewritten } = moment;
  const tip = inquiry.need({ kind: "branch-tip", branch }) ?? undefined;
  const log = inquiry.ask({ kind: "moves", branch, since: at });
  if (reaches(log, tip)) return tipsAt(log, at);
  if (rewritten) return undefined;
  if (tip !== undefined && branch === inquiry.facts.repository.defaultBranch) return unlessGained(inquiry, tip, moment);
  const merged = inquiry
    .ask({ kind: "merged-from", branch })
    ?.find(({ mergedAt }) => at <= mergedAt && mergedAt <= left);
  return merged && [merged.head];
}

function presentTips(inquiry: Inquiry, moment: Moment): string[] | undefined {
  const { pull } = inquiry;
  const { at, heads, rewritten } = moment;
  const unmoved = !rewritten && heads.every((head) => head === pull.head.oid);
  if (unmoved && !inquiry.each(boundaryOf(pull), (oid) => gained(inquiry, oid, at)).some(Boolean))
    return [pull.base.oid];
  const log = inquiry.ask({ kind: "moves", branch: pull.base.branch, since: at });
  if (rewritten) return reaches(log, pull.base.oid) ? tipsAt(log, at) : undefined;
  return log?.length ? tipsAt(log, at) : unlessGained(inquiry, pull.base.oid, moment);
}

/**
 * Every base tip that a reviewer's diff may have been made against, or `undefined` when that can't be shown. A branch's
 * present tip won't always do: commits that it held for the review may have been taken out, and commits that it has
 * gained may be the pull request's own.
 */
export function basesSeen(inquiry: Inquiry, at: Time, heads: string[]): string[] | undefined {
  if (hasNewSecondMergeBase(inquiry, at)) return undefined;
  const { retargets, baseRewrites } = inquiry.pull;
  const moment = { at, heads, rewritten: baseRewrites.some((rewrite) => rewrite.at >= at) };
  // A retarget in the review's own second may have come before it or after.
  const targets = [
    ...retargets.filter((retarget) => retarget.at === at),
    retargets.find((retarget) => retarget.at > at),
  ];
  const tips = inquiry.each(targets, (left) =>
    left ? formerTips(inquiry, left, moment) : presentTips(inquiry, moment),
  );
  return tips.every((some) => some !== undefined) ? tips.flat() : undefined;
}
