import type { Facts, Login, Review } from "../model/facts.ts";
import type { FactSource, OpenPull } from "./facts.ts";

/** A branch that pull requests come from. `owner` is set for a fork's. */
export interface HeadBranch {
  branch: string;
  owner?: string;
}

export interface BranchPull {
  number: number;
  url: string;
  head: string;
  base: string;
  draft: boolean;
  author?: Login;
}

/** Opening pull requests, as the account that the token belongs to. */
export interface Pulls {
  /** The open ones. */
  from(head: HeadBranch): Promise<BranchPull[]>;
  openDraft(head: HeadBranch, pull: { base: string; title: string; body: string }): Promise<BranchPull>;
  /** It leaves one that is no draft as it is. */
  markReady(number: number): Promise<void>;
}

export interface Account {
  login: Login;
  canPush: boolean;
}

export interface ReviewSubmission {
  /** The review stays on this commit, should a push land first. */
  commit: string;
  state: Exclude<Review["state"], "dismissed">;
  body: string;
}

export interface SubmittedReview {
  /** As facts give it. */
  id: string;
  reviewer?: Login;
  url: string;
}

/** Reviewing, as the account that the token belongs to. */
export interface Reviews {
  account(): Promise<Account>;
  /** `own-pull` is the forge's refusal of an author's verdict on their own pull request. */
  submit(number: number, review: ReviewSubmission): Promise<SubmittedReview | "own-pull">;
}

export type OpenRead = { facts: Facts } | { pull: OpenPull; unreadable: string };

/** All that is open, for someone who wants it at a glance. Each read rejects when the forge can't be read. */
export interface OpenWork {
  /** Every open pull request, in as few calls as the forge allows, and a source that bears all their questions at once. */
  pulls(): Promise<{ reads: OpenRead[]; source: FactSource }>;
  /** The names of the owner's repositories that have open pull requests and are not archived. */
  repositories(): Promise<string[]>;
}
