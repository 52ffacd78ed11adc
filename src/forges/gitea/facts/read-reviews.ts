import type { Login, Review, ReviewRequest } from "../../../model/facts.ts";
import { isOid } from "../../git/cat-file.ts";
import type { Accounts } from "./accounts.ts";
import type { EventReply, ReviewReply } from "./replies.ts";

const STATES: Record<string, Review["state"] | undefined> = {
  APPROVED: "approved",
  REQUEST_CHANGES: "changes-requested",
  COMMENT: "commented",
};

/** A review's entry in the timeline. It has the time of the submission, and anyone who can push can edit or delete it. */
export function entryOf(timeline: EventReply[], review: number): EventReply | undefined {
  return timeline.find(({ type, review_id: id }) => type === "review" && id === review);
}

function isVerdict({ state }: ReviewReply): boolean {
  return state === "APPROVED" || state === "REQUEST_CHANGES";
}

/**
 * An edit changes only the timeline's copy, and names no editor. It can add nothing, but may have taken a line back, and
 * any writer can then restore the text or delete the copy. A new entry's two times can be a second apart.
 */
function mayBeRetracted(body: string, entry: EventReply | undefined): boolean {
  const isAsWritten = entry?.body === body && entry.updated_at - entry.created_at <= 1000;
  return !isAsWritten && /\b(order|override)\W*:/i.test(body);
}

export async function reviewsOf(rows: ReviewReply[], timeline: EventReply[], accounts: Accounts): Promise<Review[]> {
  async function reviewOf(row: ReviewReply, given: Review["state"]): Promise<Review> {
    const { id, user: author, body, commit_id: commit } = row;
    const entry = entryOf(timeline, id);
    const dismissal = timeline.findLast(({ type, review_id: review }) => type === "dismiss_review" && review === id);
    // A newer verdict marks its reviewer's older ones as dismissed too.
    const replaced = rows.some((other) => other.id > id && other.user === author && isVerdict(other));
    const dismissed = row.dismissed && (dismissal !== undefined || !replaced);
    const access = author !== undefined && (await accounts.canPush(author));
    return {
      id: String(id),
      author,
      // Where it can't be told, a request for changes stands and nothing else counts.
      canPush: typeof access === "boolean" ? access : given === "changes-requested",
      ...(typeof access === "object" && access),
      state: dismissed ? "dismissed" : given,
      at: entry?.created_at ?? row.submitted_at,
      commit: isOid(commit) ? commit : undefined,
      body,
      edited: mayBeRetracted(body, entry),
      ...(dismissed && { dismissal: { by: dismissal?.user, at: dismissal?.created_at, was: given } }),
    };
  }
  const reviews = rows.flatMap((row) => {
    const state = STATES[row.state];
    return state ? [reviewOf(row, state)] : [];
  });
  return (await Promise.all(reviews)).sort((one, other) => one.at - other.at);
}

/** Those whose last row is a request. A pull request's own `requested_reviewers` also has everyone who has reviewed. */
export function reviewRequestsOf(rows: ReviewReply[]): Login[] {
  const last = new Map(rows.filter(({ state }) => state !== "PENDING").map(({ user, state }) => [user, state]));
  return [...last].flatMap(([user, state]) => (user !== undefined && state === "REQUEST_REVIEW" ? [user] : []));
}

export function requestsIn(timeline: EventReply[], owner: string): ReviewRequest[] {
  return timeline.flatMap(({ type, created_at: at, assignee, assignee_team: team, removed_assignee: removed }) => {
    const of = team ? `${owner}/${team.name}` : assignee;
    return type === "review_request" && !removed && of ? [{ at, of }] : [];
  });
}
