import type { Decision, State } from "./decision.ts";

/** A pull request as an event or a list names it. The branch only saves a read. */
export interface PullHint {
  number: number;
  branch?: string;
}

/** A result that stands on a commit. */
export interface Posted {
  /** The newest check run that this host itself made. */
  check?: { externalId: string; conclusion: string };
  /** The commit status `ordergate`, whoever set it. */
  status?: { state: string; description: string };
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
}

export interface Judgement {
  /** Absent when the commit heads no open pull request and no merge group. */
  outcome?: Outcome;
  /** Other commits whose answer may have changed: a newer head, a head that was left, and merge groups. */
  followUps: Target[];
  /** `unreadable` should be tried until it heals. `lagging` is an event that the forge doesn't show, and may never. */
  retry?: "unreadable" | "lagging";
}
