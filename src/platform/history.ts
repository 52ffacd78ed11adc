import type { FactSource } from "./facts.ts";
import type { Facts, Login, PolicyFacts, Pull, Time } from "../model/facts.ts";
import type { Merge } from "../model/merge.ts";

/** A commit, as far as it places a change on a branch. */
export interface LineCommit {
  oid: string;
  parents: string[];
  subject: string;
  author?: Login;
  /** Its tree is its second parent's, so the merge added nothing of its own. */
  addsNothing: boolean;
  /** The policy's file. */
  policy?: { oid: string; mode: number };
  /** It holds the policy or the Action's workflow. */
  hasGate: boolean;
  /** The merged pull requests that the forge says brought it. Only `histories` gives them. */
  broughtBy: Pick<Merge, "number" | "at" | "base" | "commit">[];
}

export type ListedMerge = Merge & {
  title: string;
  author?: Login;
  branch: string;
  commitCount: number;
  /** Others than the gate could have posted its result. */
  forgeable: boolean;
  /** Its merge commit. */
  landed?: LineCommit;
};

/** A move of a branch that was not the forge's own merge. A branch that is created has no `before`. */
export interface Push {
  at: Time;
  by?: Login;
  before?: string;
  after: string;
  forced: boolean;
}

export interface Overview {
  owner: string;
  name: string;
  /** Absent for an empty repository. */
  defaultBranch?: { name: string; tip: LineCommit };
  /** The versions of the owner-wide policy, newest first, by commit date. */
  ownerPolicies: { at: Time; policy?: PolicyFacts }[];
}

/** A merged pull request as it stood just before the merge. `base.oid` is only the forge's guess. */
export interface PastPull {
  pull: Pull;
  answers: Facts["answers"];
  /** Answers to the usual `merges-of` questions, as of today. */
  landings: Facts["answers"];
  /** What has been lost or changed since, and might have let it through, as clauses. */
  doubts: string[];
}

/** What a forge keeps of the past. Each read rejects when the forge can't be read. */
export interface History extends FactSource {
  overview(): Promise<Overview>;
  /** Those into any branch, newest first. `branch` is the default one. `onRead` hears how many have been found, and how many there are at most. */
  merges(
    branch: string,
    since: Time | undefined,
    onRead: (found: number, most: number) => void,
  ): Promise<ListedMerge[]>;
  /** Those since a time and the last few before it, newest first. `undefined` when the forge won't show them. */
  pushes(branch: string, since: Time | undefined): Promise<Push[] | undefined>;
  /** Each of these commits with its nearest ancestors, `count` in all. */
  histories(starts: { oid: string; count: number }[]): Promise<LineCommit[]>;
  /** Whether the gate left any sign at or before a commit, though it may have been removed since. */
  hadGateBy(oid: string): Promise<boolean>;
  /** One for each request, in order, or why that one can't be read. */
  pastPulls(
    requests: { merge: ListedMerge; places: string[] }[],
    onRead: (count: number) => void,
  ): Promise<(PastPull | { unreadable: string })[]>;
}
