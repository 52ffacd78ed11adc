import type { Change, Commit, Content, Entry, File, Login, PlaceOids, Pull, ReviewRequest, Time } from "./facts.ts";

export interface FilePatch {
  path: string;
  previousPath?: string;
  before?: Entry;
  after?: Entry;
  /** Unified hunks. Absent for a binary, a very large change, or no change of content. */
  hunks?: string;
}

export interface MergedPull {
  number: number;
  into: string;
  head: string;
  mergedAt: Time;
  commits: string[];
}

/** A closed or merged pull request, with enough to tell whether it is worth reading whole. */
export interface EarlierPull {
  number: number;
  merged: boolean;
  closedAt: Time;
  /** The branch that it targeted last. */
  base: string;
  head: string;
  /** What its last head had at the order's places. */
  places: PlaceOids;
  /** It came from the same repository, and a review of it, perhaps a dismissed one, may have requested changes. */
  maybeRejected: boolean;
}

/** The merge of a pull request: when, and the commit that it made. */
export interface Landing {
  at: Time;
  commit?: string;
  /** The branch that it merged into. */
  into?: string;
  /** The head that was merged. */
  head?: string;
}

/** One move of a branch. A branch that is created has no `before`, and one that is deleted has no `after`. */
export interface Move {
  at: Time;
  before?: string;
  after?: string;
  forced?: boolean;
}

/** A diff that a reviewer may have been shown. */
export interface View {
  base: string;
  head: string;
}

/** Everything that a rule may ask beyond the first read: what it gives, and what it gets. `null` is "there is none". */
interface Exchanges {
  file: [{ commit: string; path: string }, File | null];
  entry: [{ commit: string; path: string }, Entry | null];
  blob: [{ oid: string }, Content];
  tree: [{ oid: string }, (Entry & { name: string })[]];
  /** `one` may be abbreviated, and may name no commit. */
  "merge-base": [{ one: string; other: string }, string | null];
  /** The commits of an earlier head that the base lacks, oldest first. */
  history: [{ base: string; head: string; places: string[] }, Commit[] | "too-many"];
  /** The head against its merge base. Unknowable when the comparison was cut short. */
  patch: [{ base: string; head: string }, FilePatch[]];
  /** Every path that the pull request touches, both ends of a rename included. Unknowable past the forge's cap. */
  "touched-paths": [{ number: number | undefined; base: string; head: string; count: number }, string[]];
  /** The same, as changes that have their lines and their previous paths. */
  changes: [Exchanges["touched-paths"][0], Change[]];
  "commit-paths": [{ oid: string }, string[]];
  /** The accounts that a commit names as its co-authors, without its author. */
  "co-authors": [{ oid: string }, Login[]];
  "branch-tip": [{ branch: string }, string | null];
  /** The present name of a branch that was renamed. `null` for one that still exists, was deleted, or never was. */
  "renamed-to": [{ branch: string }, string | null];
  /** Whether the forge redirects a name to this repository. The owner is this repository's unless given. */
  "redirects-here": [{ owner?: string; name: string }, boolean];
  /**
   * The other pull requests from a branch of this name, newest first: every merged one, and every closed one that came
   * from the same repository as `number`.
   */
  "earlier-pulls": [{ number: number | undefined; branch: string; places: string[] }, EarlierPull[]];
  /** One of those, whole. */
  "earlier-pull": [{ number: number; places: string[] }, Pull];
  /** Pull requests from this repository's branch that have merged, newest first. */
  "merged-from": [{ branch: string }, MergedPull[]];
  /** The merges of the pull requests that held a commit, or made it. A repository's first commit has one at time 0. */
  "merges-of": [{ oid: string }, Landing[]];
  /** Whether the gate's last answer on a commit lets it merge. */
  "let-through": [{ commit: string }, boolean];
  /** Active members, those of child teams included. */
  team: [{ team: string }, Login[]];
  "can-push": [{ login: Login }, boolean];
  /** Whether a person or a bot has this login, whatever their access. */
  "account-exists": [{ login: Login }, boolean];
  /**
   * Every diff but the present one that a review may have been given on, or why that can't be shown, as a phrase.
   * `baseMoves` is the base's log, where the asker has it.
   */
  reviewed: [{ review: string; baseMoves?: Move[] }, View[] | { unidentified: string }];
  /** The pull request's newest `requestsMade`, with their teams named. That takes a token that can read teams. */
  "team-requests": [{ number: number | undefined }, ReviewRequest[]];
  /** Everyone who has edited a review's body; `null` is an account that is gone. */
  editors: [{ review: string }, (Login | null)[]];
  /** Whether a path names the local checkout's own folder. */
  "is-checkout": [{ path: string }, boolean];
}

export type QuestionKind = keyof Exchanges;
export type Question<K extends QuestionKind = QuestionKind> = { [P in K]: { kind: P } & Exchanges[P][0] }[K];
export type Answer<K extends QuestionKind> = Exchanges[K][1];

export function keyOf(question: Question): string {
  return JSON.stringify(question, Object.keys(question).sort());
}
