import { randomUUID } from "node:crypto";
import * as z from "zod";
import { Reply } from "../../http/reply.ts";
import { mergeCommit } from "../../model/merge-commit.ts";
import type { Pull } from "../../model/pull.ts";
import { found, Rejection, validate } from "../../model/rejection.ts";
import { pullOf, repoOf, type Routes } from "../call.ts";
import { checkRunJson } from "../json.ts";
import { parseBody } from "../parse-body.ts";

const asyncMerge = z.object({
  sha: z.string().optional(),
  merge_method: z.enum(["merge", "squash"]).optional(),
  merge_action: z.enum(["default", "direct_merge", "merge_queue"]).default("default"),
  commit_title: z.string().optional(),
  commit_message: z.string().optional(),
});

const failed = (message: string): object => ({ status: "failed", details: { message } });

/** Lands the pull request and those under it in its stack, each with a commit of its own, or none of them. */
function land(pull: Pull, by: string, request: z.infer<typeof asyncMerge>): object {
  const { repo, trunk } = pull;
  const stacked = pull.stack?.pulls ?? [pull];
  const taken = stacked.slice(0, stacked.indexOf(pull) + 1).filter(({ state }) => state !== "MERGED");
  const queued = repo.queues.has(trunk);
  validate(request.sha === pull.head.oid, "Head branch was modified.");
  validate(request.merge_action !== (queued ? "direct_merge" : "merge_queue"), "That merge action is not allowed.");
  for (const one of taken) {
    validate(one.state === "OPEN" && !one.isDraft, `Pull request #${one.number} is not mergeable.`);
    repo.demandChecks(trunk, one.head);
  }
  if (queued) {
    for (const one of taken) if (!one.queueEntry) one.enqueue({ by });
    return { status: "enqueued", details: { message: "Added to the merge queue." } };
  }
  let tip = repo.tip(trunk);
  const landings = taken.map((one) => {
    const onto = tip;
    const message = one === pull ? { title: request.commit_title, message: request.commit_message } : {};
    tip = mergeCommit(one, onto, by, { method: request.merge_method, ...message });
    return { one, onto, commit: tip };
  });
  for (const { one, onto, commit } of landings) one.landed(commit, by, onto);
  repo.push(trunk, tip, { by, as: "pr_merge" });
  return { status: "merged", details: { message: "Merged.", sha: tip.oid } };
}

export const merging: Routes = {
  "GET /repos/{owner}/{repo}/check-runs/{id}"(call) {
    const repo = repoOf(call, "checks");
    const runs = [...repo.results.values()].flatMap((checks) => checks.runs);
    return checkRunJson(repo, found(runs.find(({ id }) => id === Number(call.param("id")))));
  },

  "PUT /repos/{owner}/{repo}/pulls/{number}/merge-async"(call) {
    const pull = pullOf(call, "contents", "write");
    const request = { sha: pull.head.oid, ...parseBody(call, asyncMerge) };
    if (pull.mergeCommit)
      return { status: "merged", details: { message: "Already merged.", sha: pull.mergeCommit.oid } };
    if (pull.queueEntry) return { status: "enqueued", details: { message: "Already in the merge queue." } };
    if (pull.state !== "OPEN" || pull.isDraft) return new Reply(400, failed("Pull request is not mergeable."));
    const standing = pull.asyncMerge && !pull.asyncMerge.result ? pull.asyncMerge : undefined;
    pull.asyncMerge = standing ?? { uuid: randomUUID(), run: () => land(pull, call.token.account.login, request) };
    const message = standing ? "A merge has already been requested." : "Merge requested.";
    return new Reply(standing ? 409 : 202, { status: "pending", details: { message, uuid: pull.asyncMerge.uuid } });
  },

  /** The merge runs when it is first asked after, so a test can act between the request and the merge. */
  "GET /repos/{owner}/{repo}/pulls/{number}/merge-async/{uuid}"(call) {
    const { asyncMerge: latest } = pullOf(call, "contents");
    const merge = found(latest?.uuid === call.param("uuid") ? latest : undefined);
    try {
      return (merge.result ??= merge.run());
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      return (merge.result = failed(error.message));
    }
  },
};
