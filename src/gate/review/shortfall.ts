import type { Demand } from "./verdicts-owed.ts";
import type { Verdict } from "../../model/decision.ts";
import { named, counted, type Finding } from "../../model/finding.ts";
import type { Setting } from "./reviewer.ts";

/** What a pull request waits for: a demand, the approvals that count towards it, and those that would but are stale. */
export function shortfall({ policy }: Setting, { count, among }: Demand, given: number, stale: Verdict[]): Finding {
  const pool = among.length > 0 ? among : policy.review.reviewers;
  const tally = `This needs ${counted(count, "verdict")}${among.length > 0 ? ` from among ${named(among)}` : ""}, and has ${given || "none"}.`;
  if (stale.length > 0) {
    return {
      code: "review-verdict-stale",
      message: tally + stale.map(({ reviewer, why }) => ` The approval by @${reviewer} was ${why}.`).join(""),
      next: `ask ${named(stale.map(({ reviewer }) => reviewer))} to approve the present head.`,
    };
  }
  const anyone = `${given > 0 ? "someone else" : "someone"} who can push, and has no commit in this pull request,`;
  const reviewer = pool.length > 1 ? `one of ${named(pool)}` : named(pool) || anyone;
  return { code: "review-verdict-missing", message: tally, next: `ask ${reviewer} to review and approve.` };
}

export function shortfallOffline(count: number): Finding {
  return {
    code: "review-verdict-missing",
    message: `This needs ${counted(count, "verdict")}. Verdicts are reviews on GitHub, and can't be known offline.`,
    next: `push, get the review, then run "ordergate check" with the pull request's number.`,
  };
}
