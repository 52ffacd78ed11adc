import { reaches, tipsAt } from "./branch-log.ts";
import { boundaryOf } from "./changes.ts";
import type { Retarget, Time } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";

/** Whether a commit that the pull request sits on reached the base after a review, and so may have been in its diff. */
function baseTookCommits(inquiry: Inquiry, at: Time): boolean {
  return inquiry
    .each(
      boundaryOf(inquiry.pull),
      (oid) => inquiry.ask({ kind: "merges-of", oid })?.some((merge) => merge.at >= at) ?? true,
    )
    .includes(true);
}

/** Where a branch that the pull request has left stood at a time. */
function formerTips(
  inquiry: Inquiry,
  { from: branch, at: left }: Retarget,
  at: Time,
  rewritten: boolean,
): string[] | undefined {
  const tip = inquiry.need({ kind: "branch-tip", branch }) ?? undefined;
  const log = inquiry.ask({ kind: "moves", branch, since: at });
  if (reaches(log, tip)) return tipsAt(log, at);
  if (rewritten) return undefined;
  if (tip !== undefined && branch === inquiry.facts.repository.defaultBranch) return [tip];
  const merged = inquiry
    .ask({ kind: "merged-from", branch })
    ?.find(({ mergedAt }) => at <= mergedAt && mergedAt <= left);
  return merged && [merged.head];
}

function presentTips(inquiry: Inquiry, at: Time, rewritten: boolean, headMoved: boolean): string[] | undefined {
  const { base } = inquiry.pull;
  if (!rewritten && !headMoved && !baseTookCommits(inquiry, at)) return [base.oid];
  const log = inquiry.ask({ kind: "moves", branch: base.branch, since: at });
  if (rewritten) return reaches(log, base.oid) ? tipsAt(log, at) : undefined;
  if (log?.length) return tipsAt(log, at);
  return headMoved ? [base.oid] : undefined;
}

/**
 * Every base tip that a reviewer's diff may have been made against, or `undefined` when that can't be shown. A branch's
 * present tip won't always do: commits that it held for the review may have been taken out, and commits that it has
 * gained may be the pull request's own. `headMoved` is whether they may have seen another head than the present one.
 */
export function basesSeen(inquiry: Inquiry, at: Time, headMoved: boolean): string[] | undefined {
  const { retargets, baseRewrites } = inquiry.pull;
  const rewritten = baseRewrites.some((rewrite) => rewrite.at >= at);
  // A retarget in the review's own second may have come before it or after.
  const targets = [
    ...retargets.filter((retarget) => retarget.at === at),
    retargets.find((retarget) => retarget.at > at),
  ];
  const tips = inquiry.each(targets, (left) =>
    left ? formerTips(inquiry, left, at, rewritten) : presentTips(inquiry, at, rewritten, headMoved),
  );
  return tips.every((some) => some !== undefined) ? tips.flat() : undefined;
}
