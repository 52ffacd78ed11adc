import * as z from "zod";
import { Reply } from "../../http/reply.ts";
import { Rejection, validate } from "../../model/rejection.ts";
import { forbidden, holds } from "../../model/token.ts";
import { pullOf, repoOf, type Routes } from "../call.ts";
import { fileJson, pullJson, reviewJson } from "../json.ts";
import { paged } from "../paged.ts";
import { parseBody } from "../parse-body.ts";

const REVIEW_STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;

const update = z.object({
  title: z.string().optional(),
  body: z.string().optional(),
  base: z.string().optional(),
  state: z.enum(["open", "closed"]).optional(),
});

const newReview = z.object({
  event: z.enum(["APPROVE", "REQUEST_CHANGES", "COMMENT"]).optional(),
  body: z.string().max(65_536).optional(),
  commit_id: z.string().optional(),
});

const request = z.object({
  reviewers: z.array(z.string()).default([]),
  team_reviewers: z.array(z.string()).default([]),
});

const merge = z.object({
  sha: z.string().optional(),
  merge_method: z.enum(["merge", "squash"]).default("merge"),
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
});

export const pulls: Routes = {
  "GET /repos/{owner}/{repo}/pulls"(call) {
    const { query } = call;
    const state = query.get("state") ?? "open";
    const chosen = repoOf(call, "pull_requests").pulls.filter(
      (pull) =>
        (state === "all" || (state === "open") === (pull.state === "OPEN")) &&
        (!query.has("base") || query.get("base") === pull.base) &&
        (!query.has("head") || query.get("head") === `${pull.headRepo.owner.login}:${pull.branch}`),
    );
    return paged(call, query.get("direction") === "asc" ? chosen : chosen.reverse(), (page) => page.map(pullJson));
  },

  "GET /repos/{owner}/{repo}/pulls/{number}"(call) {
    const pull = pullOf(call);
    return { ...pullJson(pull), commits: pull.commits.length, changed_files: pull.changes.length };
  },

  "GET /repos/{owner}/{repo}/pulls/{number}/files": (call) =>
    paged(call, repoOf(call).listable(pullOf(call).changes), (page) => page.map(fileJson)),

  "PATCH /repos/{owner}/{repo}/pulls/{number}"(call) {
    const pull = pullOf(call, "pull_requests", "write");
    const { title, body, base, state } = parseBody(call, update);
    const by = { by: call.token.account.login };
    if (title !== undefined) pull.retitle(title, by);
    if (body !== undefined) pull.body = body;
    if (base !== undefined && base !== pull.base) pull.retarget(base, by);
    if (state === "closed" && pull.state === "OPEN") pull.close(by);
    if (state === "open" && pull.state !== "OPEN") pull.reopen(by);
    return pullJson(pull);
  },

  "POST /repos/{owner}/{repo}/pulls/{number}/reviews"(call) {
    const { token } = call;
    // A person who can read a pull request can review it.
    const pull = pullOf(call, "pull_requests", token.kind === "user" ? "read" : "write");
    if (!holds(token, "pull_requests", "write")) throw forbidden(token);
    const { event, body, commit_id: commit } = parseBody(call, newReview);
    validate(body || !event || event === "APPROVE", "Unprocessable Entity: the review needs a body");
    validate(!commit || pull.repo.find(commit)?.oid === commit, "The commitOID is not part of the pull request");
    const review = pull.review(token.account.login, event ? REVIEW_STATES[event] : "PENDING", { body, commit });
    return { ...reviewJson(review), state: review.state };
  },

  "POST /repos/{owner}/{repo}/pulls/{number}/requested_reviewers"(call) {
    const { github, token } = call;
    const pull = pullOf(call, "pull_requests", "write");
    const { reviewers, team_reviewers: slugs } = parseBody(call, request);
    const teams = slugs.map((slug) => `${pull.repo.owner.login}/${slug}`);
    validate(
      !reviewers.some((login) => github.findAccount(login) === pull.author),
      "Review cannot be requested from pull request author.",
    );
    validate(
      reviewers.every((login) => pull.repo.permission(login) !== "none"),
      "Reviews may only be requested from collaborators.",
    );
    // A job's token can't see teams.
    validate(
      teams.every((team) => token.kind !== "job" && github.teams.has(team.toLowerCase())),
      "Could not resolve to a node.",
    );
    for (const name of [...reviewers, ...teams]) pull.requestReview(name, { by: token.account.login });
    return new Reply(201, pullJson(pull));
  },

  "PUT /repos/{owner}/{repo}/pulls/{number}/merge"(call) {
    const pull = pullOf(call, "contents", "write");
    const { sha, merge_method: method, commit_title: title, commit_message: message } = parseBody(call, merge);
    if (sha && sha !== pull.head.oid)
      throw new Rejection(409, "Head branch was modified. Review and try the merge again.");
    if (pull.stack) throw new Rejection(405, "A stacked pull request can't be merged through this endpoint.");
    if (!pull.repo.settings[method === "merge" ? "allow_merge_commit" : "allow_squash_merge"]) {
      throw new Rejection(
        405,
        `${method === "merge" ? "Merge commits" : "Squash merges"} are not allowed on this repository.`,
      );
    }
    const commit = pull.merge({ by: call.token.account.login, method, title, message });
    return { sha: commit.oid, merged: true, message: "Pull Request successfully merged" };
  },
};
