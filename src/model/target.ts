import { hash } from "node:crypto";
import type { Decision, State } from "./decision.ts";

/** A pull request as an event or a list names it. The branch only saves a read. */
export interface PullHint {
  number: number;
  branch?: string;
}

export interface CurrentResult {
  /** Two results with one digest say the same. */
  digest: string;
  /** False when another account wrote it, or may have altered it. It is then written over, whatever it says. */
  ours: boolean;
  /** Larger for a later result. Absent where the forge gives results no order. */
  serial?: number;
}

/** What stands on a commit: the result that a branch rule requires, and the full record where that is a second one. */
export type Posted = Partial<Record<"gate" | "record", CurrentResult>>;

/** What an event told of a review. The event can arrive before the forge's API shows it. */
export interface ReviewHint {
  pull: number;
  id: string;
  change: "submitted" | "edited" | "dismissed";
  /** The `digestOf` its text after an edit, where the event has that. */
  body?: string;
}

/** The first hex digits of a text's SHA-256. */
export function shortHash(text: string, digits: number): string {
  return hash("sha256", text).slice(0, digits);
}

/** Stands for a review's text in a queue, which holds nothing that users wrote. */
export function digestOf(body: string): string {
  return shortHash(body.replace(/\s+/g, " ").trim(), 16);
}

/** One digest for several, in any order. Absent when one of them is. */
export function joinDigests(digests: (string | undefined)[]): string | undefined {
  return digests.length === 0 || digests.includes(undefined) ? undefined : digestOf(digests.toSorted().join());
}

/** A commit to judge, with what is known of why. It holds identifiers only, so it can wait in a queue. */
export interface Target {
  commit: string;
  /** Pull requests that it may head. With none, they are looked for. */
  pulls: PullHint[];
  /** The head that this commit replaced, which other pull requests may still have. */
  previous?: string;
  /** Set when the commit is a merge group's: the branch whose queue holds it. */
  queue?: string;
  /** The reviews to wait for. */
  reviews?: ReviewHint[];
  /** The event is of a kind that takes a pass back, such as a request for changes. */
  urgent?: boolean;
}

/** The one answer for a commit. */
export interface Outcome {
  commit: string;
  /** The worst of the decisions. */
  state: State;
  /** One for each pull request that the answer rests on, the worst first. With several, each names the others that hold it. */
  decisions: [Decision, ...Decision[]];
  /** Set for a merge group's commit: the branch whose queue holds it. */
  queue?: string;
  /** What already stands on the commit. */
  posted: Posted;
  /** A digest of the `inputs` of the pull requests that it heads, by which a sweep knows the result to be current. */
  inputs?: string;
}

export interface Judgement {
  /** Absent when the commit heads no open pull request and no merge group. */
  outcome?: Outcome;
  /** Other commits whose answer may have changed: a newer head, a head that was left, and merge groups. */
  followUps: Target[];
  /** `unreadable` should be tried until it heals. `lagging` is an event that the forge doesn't show, and may never. */
  retry?: "unreadable" | "lagging";
  /** What lags is a review, which the outcome therefore leaves out. */
  awaitsReview?: boolean;
}
