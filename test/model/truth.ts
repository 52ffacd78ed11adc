import type { Commit } from "../../stand-in/git/objects.ts";

/** What really happened, as the test noted it at the time. Nothing here is read back from the API. */
export interface Truth {
  policy: Policy;
  branches: ReadonlyMap<string, Commit>;
  /** The forge drops the commits that a force-push leaves behind. */
  forgets: boolean;
  pushers: Set<string>;
  /** Everyone in each team, through nested teams too. */
  teams: Record<string, string[]>;
}

export interface Policy {
  coordinators: string[];
  exempt: string[];
  reviewers: string[];
  minimum: number;
  paths: string[];
  override: string[];
  cap: number | null;
}

export interface PullTruth {
  author: string;
  branch: string;
  fork: boolean;
  target: string;
  head: Commit;
  /** Every head and every commit that it has had, in the order in which they first came. */
  heads: Set<Commit>;
  commits: Set<Commit>;
  /** Every tip that the present target has had since it became the target. */
  bases: Commit[];
  reviews: ReviewTruth[];
}

export interface ReviewTruth {
  by: string;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED";
  /** The commit that the reviewer had open, and the tip of the target at that time. */
  saw: { head: Commit; base: Commit };
  target: string;
  /** The target has been changed or force-pushed since. */
  unsettled: boolean;
  /** Set when it was given on an earlier head: "no longer" once the branch has gone back to that. */
  behind?: "still" | "no longer";
  overrides: boolean;
  editors: string[];
  dismissedBy?: string;
}
