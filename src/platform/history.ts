import type { Entry, Facts, File, Login, Time } from "../model/facts.ts";
import type { Merge } from "../model/merge.ts";
import type { FactSource } from "./facts.ts";

/** A commit, as far as it places a change on a branch. */
export interface BranchCommit {
  oid: string;
  parents: string[];
  subject: string;
  author?: Login;
  /** Its tree is its second parent's, so the merge added nothing of its own. */
  addsNothing: boolean;
  /** Its policy files, and any other file that shows the gate to be installed, by path. */
  gateFiles: Record<string, Entry>;
  /** The merged pull requests that the forge says brought it. A merge's own `landed` needn't give them. */
  broughtBy: Pick<Merge, "number" | "at" | "base" | "commit">[];
}

/** A merged pull request, with the results of every host that has gated it. */
export interface ListedMerge extends Merge {
  title: string;
  author?: Login;
  branch: string;
  commitCount: number;
  /** Its merge commit. */
  landed?: BranchCommit;
}

/** A move of a branch that was not the forge's own merge. A branch that is created has no `before`. */
export interface Push {
  at: Time;
  by?: Login;
  before?: string;
  after: string;
  forced: boolean;
}

/** Whether a commit's history ever held one of the gate's files, and the merges nearest to it. */
export interface Past {
  hadGateFiles: boolean;
  merges: Merge[];
}

/** What a forge keeps of a period. Its answers are as of today. Each read rejects when the forge can't be read. */
export interface History extends FactSource {
  owner: string;
  name: string;
  /** The default branch. */
  branch: string;
  /** Absent for an empty repository. */
  tip?: BranchCommit;
  /** `-Infinity` for the whole history. */
  since: Time;
  /** Those into any branch, newest first. */
  merges: ListedMerge[];
  /** With the last few before the period, newest first. Absent when the forge won't show them. */
  pushes?: Push[];
  /** Version 0.1, whose rules asked less, never ran on this forge. */
  currentRulesOnly?: boolean;
  /** Where the owner has a policy for all its repositories: its files by path at each change, newest first. */
  ownerPolicies?: { repository: string; at: Time; files: Record<string, File | null> }[];

  /** A commit with its nearest ancestors, about `count` in all. Empty when the forge doesn't show it. */
  commits(oid: string, count: number): Promise<BranchCommit[]>;
  before(oid: string): Promise<Past>;
  /** As it is today, with any answers that came along, or why this one can't be read. `places` are the order's. */
  pull(merge: ListedMerge, places: string[]): Promise<Pick<Facts, "pull" | "answers"> | { unreadable: string }>;
}

/** `onRead` hears how many merges have been found, and how many there are at most. */
export type ReadHistory = (since: Time, onRead: (found: number, most: number) => void) => Promise<History>;
