import type { State } from "../model/decision.ts";
import type { Fact, Facts } from "../model/facts.ts";
import type { Question } from "../model/question.ts";
import type { Posted, PullHint } from "../model/target.ts";

/** Where facts come from. */
export interface FactSource {
  /** One answer for each question, in order. A failure is an answer too, so this never rejects. A question about a review needs the `facts` that hold it. */
  answer(questions: Question[], facts?: Facts): Promise<Fact<unknown>[]>;
}

export interface OpenPull extends PullHint {
  head: string;
}

export interface SurveyedPull extends OpenPull {
  /** Whether the result on its head was made from its present inputs. A "stale" one holds the merge, or is missing. */
  result: "current" | "stale pass" | "stale";
  /** The policy names a team, whose members are not among the inputs. */
  restsOnTeams: boolean;
  /** The branch whose merge queue holds it. */
  queue?: string;
}

/** What the forge knows of a commit, whichever pull requests it heads. */
export interface CommitRead {
  /** Pull requests that it may head: those associated with it, and those that its last result recorded. */
  candidates: PullHint[];
  /** There may be others, which only the list of all open pull requests would show. */
  partial: boolean;
  /** The branch whose merge queue built it, if its last result was a merge group's. */
  queue?: string;
  /** What its last result said, if all could be read for that. */
  state?: State;
  posted: Posted;
}

export interface PullRead {
  /** As it is now. Absent when it is closed, or when the forge shows no such pull request. */
  open?: OpenPull;
  /** Present when it is open and has the head that was asked for. */
  facts?: Facts;
  /** A digest of what the facts are made from, on a forge that has `survey`. */
  inputs?: string;
  /** The forge shows no sign of the pull request, or of its ever having had that head. */
  unseen: boolean;
  queued: boolean;
  /** Of the head that was asked for. Its candidates include the pull requests with the same branch name. */
  commit: CommitRead;
  /** Of the `previous` head that was asked for. Where events name none, the forge finds it, and gives its `oid`. */
  previous?: CommitRead & { oid?: string };
}

export interface QueueEntry {
  /** The merge group's commit, once it is built. */
  commit?: string;
  pull: OpenPull;
  /** Reads the pull request, unless that was done for this merge group and the queue shows nothing new about it. */
  read(): Promise<PullRead>;
}

/** A source that also has pull requests. Each read rejects when the forge can't be read. */
export interface Forge extends FactSource {
  findPull(number: number): Promise<OpenPull | "closed" | "absent">;
  readPull(pull: PullHint, heads: { head: string; previous?: string }): Promise<PullRead>;
  readCommit(oid: string): Promise<CommitRead>;
  /** All of them, or those that target `base`. */
  openPulls(base?: string): Promise<OpenPull[]>;
  /** All open pull requests, for far less than judging each. Absent where the forge has no such way. */
  survey?(): Promise<SurveyedPull[]>;
  /** First in line first. Absent where the forge has no merge queues. */
  readQueue?(branch: string): Promise<QueueEntry[]>;
}
