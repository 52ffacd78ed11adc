import type { Login } from "../model/facts.ts";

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
