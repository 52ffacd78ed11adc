import type { Login } from "../model/facts.ts";

export type MergeMethod = "merge" | "squash";

/** A pull request as it stands. */
export interface PullState {
  number: number;
  state: "open" | "closed" | "merged";
  draft: boolean;
  head: string;
  base: string;
  mergeCommit?: string;
}

export interface MergeRequest {
  /** The forge merges no other head than this. */
  head: string;
  /** Absent for a queue, which chooses the method and the message itself. */
  commit?: { method: MergeMethod; subject: string; body: string };
  /** Where the gate merges for others: asked last of all, and nothing is merged when it says no. */
  confirm?: () => Promise<boolean>;
}

/**
 * `message` is in whole sentences. After `unconfirmed` the merge may have been made, or may still be.
 * `misplaced`: it was made, but not of the head, or into the branch, that was judged.
 */
export type MergeReply =
  | { result: "merged"; commit?: string }
  | { result: "queued" }
  | {
      result: "declined" | "unconfirmed" | "misplaced";
      message: string;
      /** Set when the cause may pass by itself, as a lost race with another merge does: the target's tip at the time. */
      busyAt?: string;
    };

/** The way in that the forge gives one pull request, for this account. */
export interface MergeRoute {
  pull: PullState;
  /** Those that this route allows, the preferred one first. */
  methods: MergeMethod[];
  /** Present when the target takes merges only through a queue. */
  queue?: { joined: boolean };
  /** Present in a stack: its trunk, and the pull requests under this one, the lowest first. A merge lands those too. */
  stack?: { trunk: string; below: PullState[] };
  /**
   * Asks once, never to bypass a rule, and waits for the outcome. Where only the gate's own account may merge, another
   * account's route asks the gate to. It rejects on a failure that is not about the pull request.
   */
  merge(request: MergeRequest): Promise<MergeReply>;
}

export interface Merger {
  /** It rejects when the pull request, or a part of its stack, can't be read. */
  route(number: number): Promise<MergeRoute>;
  retitle(number: number, title: string): Promise<unknown>;
}

/** What becomes of an ask. `blocked`: the gate passes it, and the forge won't merge. `void`: it is taken back. */
export type AskAnswer = { result: "held" | "merged" } | { result: "blocked" | "void"; message: string };

/** Someone's standing wish that the gate merge a pull request. */
export interface MergeAsk {
  by?: Login;
  head: string;
  base: string;
  method?: MergeMethod;
  /** It has been told to wait for a pass, or has outlived a push. */
  waited: boolean;
  /** Why it doesn't count, and what to do, in whole sentences. */
  fault?: string;
  /** Whether it is still this very ask, and the target has not changed since it was made. */
  stands(): Promise<boolean>;
  /** Shows an answer on the pull request, unless it is already there. */
  answer(answer: AskAnswer): Promise<void>;
}

/** How people ask, on a forge where only the gate's own account may merge. Each call rejects on a failure. */
export interface MergeAsks {
  /** Absent when nobody asks, or the pull request is not open. */
  read(number: number): Promise<MergeAsk | undefined>;
}
