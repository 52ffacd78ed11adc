import type { Commit } from "../git/objects.ts";
import { reviewJson } from "../rest/json.ts";
import { type Account, DEFAULT_ADMIN } from "./account.ts";
import { lagReviews } from "./lag.ts";
import type { Pull } from "./pull.ts";
import { validate } from "./rejection.ts";

export type ReviewState = "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "PENDING" | "DISMISSED";

export class Review {
  readonly __typename = "PullRequestReview";
  readonly pull: Pull;
  readonly databaseId: number;
  readonly id: string;
  readonly author: Account;
  readonly createdAt: string;
  /** Oldest first. */
  readonly edits: { editor: Account; editedAt: string; diff: string }[] = [];
  state: ReviewState;
  body: string;
  commit: Commit;

  constructor(pull: Pull, author: Account, state: ReviewState, body: string, commit: Commit) {
    const { github } = pull.repo;
    this.pull = pull;
    this.databaseId = github.nextId();
    this.id = `PRR_${this.databaseId}`;
    this.author = author;
    this.createdAt = github.clock.now;
    this.state = state;
    this.body = body;
    this.commit = commit;
    github.nodes.set(this.id, this);
  }

  get submittedAt(): string | null {
    return this.state === "PENDING" ? null : this.createdAt;
  }

  get url(): string {
    return `${this.pull.url}#pullrequestreview-${this.databaseId}`;
  }

  edit(body: string, { by = this.author.login } = {}): void {
    const { github } = this.pull.repo;
    const from = this.body;
    lagReviews(this.pull);
    // GitHub's history of edits starts with the original text.
    if (this.edits.length === 0) this.edits.push({ editor: this.author, editedAt: this.createdAt, diff: from });
    this.edits.push({ editor: github.account(by), editedAt: github.clock.now, diff: body });
    this.body = body;
    this.announce("edited", by, { changes: { body: { from } } });
  }

  dismiss({ by = DEFAULT_ADMIN, message = "Dismissed" } = {}): void {
    const { state } = this;
    validate(state === "APPROVED" || state === "CHANGES_REQUESTED", `Can not dismiss a ${state.toLowerCase()} review`);
    lagReviews(this.pull);
    this.pull.record("ReviewDismissedEvent", by, {
      review: this,
      previousReviewState: state,
      dismissalMessage: message,
    });
    this.state = "DISMISSED";
    this.announce("dismissed", by);
  }

  announce(action: string, by: string, fields?: object): void {
    this.pull.announce(action, by, { review: reviewJson(this), ...fields }, "pull_request_review");
    this.pull.repo.github.clock.tick();
  }
}
