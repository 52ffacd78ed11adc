import type { Policy } from "./policy.ts";
import type { Conventions } from "./conventions.ts";
import type { Finding } from "./finding.ts";

/** Something that a source was asked. `unreadable` may heal on a retry; `unknowable` is beyond this source or token. */
export type Fact<T> = { known: T } | { unreadable: string } | { unknowable: string };

/** `login`, or `name[bot]` for a bot. A bot with several names has the one that `Conventions.botAliases` gives. */
export type Login = string;

/** Milliseconds since 1970, on the forge's own clock. Events within one second may carry the same time. */
export type Time = number;

export interface Entry {
  oid: string;
  /** Git's mode, such as `0o100644`. */
  mode: number;
}

export interface Content {
  size: number;
  /** Absent when the blob is larger than any order or policy may be. */
  data?: string | Uint8Array;
}

export type File = Entry & Content;

/** The object id at each of the order's places in one commit. A place that is empty has no property. */
export type PlaceOids = Record<string, string>;

export interface Commit {
  oid: string;
  message?: string;
  /** The account that the author's e-mail address belongs to. */
  author?: Login;
  /** Absent when the forge itself committed. */
  committer?: Login;
  /** The account whose verified signature it carries. The forge's own signature stands for the author. */
  signer?: Login;
  signedByForge?: boolean;
  /** As the committer gave it, so it is worth no more than their signature. */
  committedAt?: Time;
  places: PlaceOids;
  /** The first two at least. */
  parents: { oid: string; places: PlaceOids }[];
  parentCount: number;
  /** Set when it has one parent, and the same tree as that parent. */
  empty?: true;
}

export interface Change {
  path: string;
  /** A renamed file is listed under its new path alone. */
  kind: "changed" | "deleted" | "renamed";
  /** These two are absent where the first read lacks them. A binary file has no lines. */
  previousPath?: string;
  lines?: { added: number; deleted: number };
}

/** Both ends of a rename are touched. */
export function pathsOf(changes: Change[]): string[] {
  return changes.flatMap(({ path, previousPath }) => (previousPath === undefined ? [path] : [path, previousPath]));
}

export interface Review {
  id: string;
  /** Absent when the account is gone. */
  author?: Login;
  canPush: boolean;
  /** Set where the forge won't say whether they can push, with the teams that would tell. `canPush` is then the value that holds more. */
  hiddenTeams?: string[];
  state: "approved" | "changes-requested" | "commented" | "dismissed";
  at: Time;
  /** The commit that the forge now says was reviewed. It may have moved it. */
  commit?: string;
  body: string;
  edited: boolean;
  /** Of the last edit, where the forge says. */
  editedAt?: Time;
  dismissal?: { by?: Login; at?: Time; was: Review["state"] };
}

/** A force-push. Either end is absent once the forge has dropped that commit. */
export interface Rewrite {
  at: Time;
  before?: string;
  after?: string;
}

export interface Retarget {
  at: Time;
  from: string;
}

/** A request for a review, whatever became of it. */
export interface ReviewRequest {
  at: Time;
  /** A login or `org/team`. Absent for a team that the first read doesn't name. */
  of?: string;
}

export interface Pull {
  /** Absent for a local checkout. */
  number?: number;
  title?: string;
  body?: string;
  /** Its page. */
  url?: string;
  draft?: boolean;
  openedAt?: Time;
  /** Absent when the account is gone, or for a local checkout. */
  author?: Login;
  fromFork: boolean;
  head: { branch: string; oid: string };
  /** `oid` is the branch's present tip. */
  base: { branch: string; oid: string };
  /** The commits that the base lacks, oldest first. */
  commits: Commit[];
  /** Perhaps only the first of `changeCount`. */
  changes: Change[];
  changeCount: number;
  /** Submitted reviews, oldest first. */
  reviews: Review[];
  /** The accounts that are asked to review at this moment. Teams are left out. Absent for a local checkout. */
  reviewRequests?: Login[];
  /** Every request that has been made, oldest first. */
  requestsMade?: ReviewRequest[];
  /** These three are oldest first. */
  headRewrites: Rewrite[];
  baseRewrites: Rewrite[];
  retargets: Retarget[];
  /** Of the last reopening. While it was closed, its base may have been force-pushed with no record. */
  reopenedAt?: Time;
  /** Lists that the source could not read to their end, such as "commits". */
  overflowing: string[];
}

/** The policy in force and where it came from. It has `errors` or a `policy`. */
export type PolicyFacts = {
  source: "repository" | "owner" | "defaults" | "file";
  /** Where a person finds it. */
  location?: string;
  blob?: string;
} & ({ policy: Policy; errors?: undefined } | { policy?: undefined; errors: Finding[] });

export interface Facts {
  conventions: Conventions;
  repository: { owner?: string; name: string; defaultBranch: string };
  policy: PolicyFacts;
  pull: Pull;
  /** The worktree's absolute path. Set only for a local checkout, where reviews, accounts and signatures can't be known. */
  checkout?: string;
  /** Answers to further questions, by `keyOf`. */
  answers: Record<string, Fact<unknown>>;
}
