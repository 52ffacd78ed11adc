import type { Fact, Facts } from "../gate/facts.ts";
import type { Question } from "../gate/question.ts";

/** Where facts come from. */
export interface FactSource {
  /** One answer for each question, in order. A failure is an answer too, so this never rejects. */
  answer(questions: Question[]): Promise<Fact<unknown>[]>;
}

/** A pull request as an event or a list names it. The branch only saves a read. */
export interface PullHint {
  number: number;
  branch?: string;
}

export interface OpenPull extends PullHint {
  head: string;
}

/** A result that stands on a commit. */
export interface Posted {
  /** The newest check run that this host itself made. */
  check?: { externalId: string; conclusion: string };
  status?: { state: string; description: string };
}

/** What the forge knows of a commit, whichever pull requests it heads. */
export interface CommitRead {
  /** False when the forge doesn't show the commit. */
  found: boolean;
  /** Open pull requests that it may head: those associated with it, and those that earlier results recorded. */
  candidates: PullHint[];
  posted: Posted;
}

export interface PullRead {
  open: boolean;
  queued: boolean;
  facts: Facts;
  /** Of the pull request's present head. Its candidates include the open pull requests with the same branch name. */
  commit: CommitRead;
  /** Of `guess.previous`. */
  previous?: CommitRead;
}

export interface QueueEntry {
  /** The merge group's commit, once it is built. */
  commit?: string;
  pull: OpenPull;
}

/** A source that also has pull requests. Each read rejects when the forge can't be read. */
export interface Forge extends FactSource {
  /** `null` when there is no such pull request. A right guess saves a read. */
  readPull(pull: PullHint, guess: { head?: string; previous?: string }): Promise<PullRead | null>;
  readCommit(oid: string): Promise<CommitRead>;
  openPulls(): Promise<OpenPull[]>;
  /** First in line first. */
  readQueue(branch: string): Promise<QueueEntry[]>;
}
