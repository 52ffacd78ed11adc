import type { Blob, Commit } from "../../stand-in/git/objects.ts";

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
  unsigned: number;
  selfSign: boolean;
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
  /** The heads that force-pushes took off the branch. */
  replaced: Commit[];
  /** Every tip that the present target has had since it became the target. */
  bases: Commit[];
  reviews: ReviewTruth[];
  /** When the gate first answered since its commits last changed, it was retargeted, or its base was force-pushed. */
  answeredAt?: string;
  commitCount: number;
}

export interface ReviewTruth {
  by: string;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED";
  /** The commit that the reviewer had open, and the tip of the target at that time. */
  saw: { head: Commit; base: Commit };
  target: string;
  /** When it was given, and the pull request's commits until then. */
  at: string;
  held: Set<Commit>;
  /** The gate had answered, in an earlier second, on the pull request as it then stood. */
  answered: boolean;
  /** Where the branch has moved since, and whether the target has been changed or force-pushed since. */
  laterHeads: Commit[];
  unsettled: boolean;
  /** Set to ask what the rules would say if nothing showed what it covers. */
  unproven?: boolean;
  overrides: boolean;
  /** The order that its body signs. */
  signs?: Blob;
  editors: string[];
  dismissedBy?: string;
}
