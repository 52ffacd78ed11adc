import type { Login, Review } from "../model/facts.ts";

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
