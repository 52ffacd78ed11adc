import { digestOf, type ReviewHint, type Target } from "../../model/target.ts";

/** What the App and the Action read of an event about a pull request or one of its reviews. */
export interface PullEvent {
  action?: string;
  pull_request: { number: number; head: { sha: string; ref: string | null } };
  /** The head that a push replaced. */
  before?: string;
  changes?: { base?: unknown; body?: unknown };
  review?: { node_id: string; state?: string; body?: string | null };
}

export function pullTarget({ action, pull_request: { number, head }, before, changes, review }: PullEvent): Target {
  const isComment = review?.state === "commented";
  const undoes = review
    ? !isComment && (action !== "submitted" || review.state === "changes_requested")
    : changes?.base;
  return {
    commit: head.sha,
    pulls: [{ number, branch: head.ref ?? undefined }],
    previous: before,
    reviews: review && reviewHints(number, action, review),
    urgent: undoes ? true : undefined,
  };
}

/** The review to wait for. One that is pending is a draft, which the API shows only to its author. */
export function reviewHints(
  pull: number,
  action: string | undefined,
  review: NonNullable<PullEvent["review"]>,
): ReviewHint[] {
  const change = (["submitted", "edited", "dismissed"] as const).find((name) => name === action);
  if (!change || review.state === "pending") return [];
  const body = change === "edited" && review.body !== undefined ? digestOf(review.body ?? "") : undefined;
  return [{ pull, id: review.node_id, change, body }];
}

/** What the name of a merge group's branch tells: the branch whose queue holds it, and its pull request. */
export function readQueueBranch(ref: string): { queue: string; number: number } | undefined {
  const [, queue, number] = /^(?:refs\/heads\/)?gh-readonly-queue\/(.+)\/pr-(\d+)-[\da-f]+$/.exec(ref) ?? [];
  return queue === undefined ? undefined : { queue, number: Number(number) };
}
