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
}

/** `message` is in whole sentences. After `unconfirmed` the merge may have been made, or may still be. */
export type MergeReply =
  | { result: "merged"; commit?: string }
  | { result: "queued" }
  | { result: "declined" | "unconfirmed"; message: string };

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
