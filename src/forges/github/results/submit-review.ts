import type { Connection } from "../api/connection.ts";

export interface ReviewSubmission {
  number: number;
  commit: string;
  approves: boolean;
  body: string;
}

export type ReviewResult =
  | { result: "submitted"; reviewer?: string; url: string }
  | { result: "moved"; head: string }
  | { result: "closed" }
  | { result: "own-pull" };

/** Submits a review of `commit`, if that is still the head. Should a push land in between, the review stays on `commit`. */
export async function submitReview(
  { octokit, owner, name }: Connection,
  { number, commit, approves, body }: ReviewSubmission,
): Promise<ReviewResult> {
  const pull = { owner, repo: name, pull_number: number };
  const { data } = await octokit.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", pull);
  if (data.state !== "open") return { result: "closed" };
  if (data.head.sha !== commit) return { result: "moved", head: data.head.sha };
  try {
    const { data: review } = await octokit.request("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews", {
      ...pull,
      commit_id: commit,
      event: approves ? "APPROVE" : "REQUEST_CHANGES",
      body,
    });
    return { result: "submitted", reviewer: review.user?.login, url: review.html_url };
  } catch (error) {
    if (error instanceof Error && /your own pull request/i.test(error.message)) return { result: "own-pull" };
    throw error;
  }
}
