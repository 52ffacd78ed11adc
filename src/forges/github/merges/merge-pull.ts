import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../../../model/cause-of.ts";
import type { ForgeError } from "../../../model/forge-error.ts";
import type { MergeReply, MergeRequest } from "../../../platform/merger.ts";
import type { Connection } from "../api/connection.ts";
import type { QueryError } from "../api/query.ts";
import { rest } from "../api/rest.ts";

/** GraphQL knows a pull request by its `id`. */
interface Subject {
  id: string;
  number: number;
  stacked: boolean;
}

interface Progress {
  status: "pending" | "merged" | "enqueued" | "failed";
  details: { message: string; uuid?: string; sha?: string };
}

/** In milliseconds. GitHub says that a stack may take a few minutes. */
const POLL = { first: 250, slowest: 5000, inAll: 10 * 60_000 };

const PENDING: MergeReply = {
  result: "unconfirmed",
  message: "GitHub has taken the request, and may still merge the stack.",
};

const ENQUEUE = `mutation Enqueue($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { mergeQueueEntry { id } } }`;

type MergeParameters = Parameters<typeof rest<"PUT /pulls/{pull_number}/merge-async">>[2] & object;

/** Only the asynchronous endpoint takes a stack. It lands the pull request and all under it, or none. */
async function mergeStack(connection: Connection, parameters: MergeParameters): Promise<MergeReply> {
  let progress: Progress = await rest(connection, "PUT /pulls/{pull_number}/merge-async", parameters);
  const ticket = { pull_number: parameters.pull_number, uuid: progress.details.uuid ?? "" };
  const deadline = Date.now() + POLL.inAll;
  for (let pause = POLL.first; progress.status === "pending"; pause = Math.min(2 * pause, POLL.slowest)) {
    if (Date.now() > deadline) return PENDING;
    await sleep(pause);
    try {
      progress = await rest(connection, "GET /pulls/{pull_number}/merge-async/{uuid}", ticket);
    } catch (error) {
      // The merge goes on whether or not it can be watched.
      if (((error as ForgeError).status ?? 500) < 500) return PENDING;
    }
  }
  if (progress.status === "failed") return { result: "declined", message: progress.details.message };
  return progress.status === "merged" ? { result: "merged", commit: progress.details.sha } : { result: "queued" };
}

async function send(connection: Connection, pull: Subject, { head, commit }: MergeRequest): Promise<MergeReply> {
  const message = { merge_method: commit?.method, commit_title: commit?.subject, commit_message: commit?.body };
  const parameters = { pull_number: pull.number, sha: head, ...message };
  if (pull.stacked)
    return mergeStack(connection, { ...parameters, merge_action: commit ? "direct_merge" : "merge_queue" });
  if (!commit) {
    await connection.octokit.graphql(ENQUEUE, { id: pull.id, head });
    return { result: "queued" };
  }
  const data = await rest(connection, "PUT /pulls/{pull_number}/merge", parameters);
  return data.merged ? { result: "merged", commit: data.sha } : { result: "declined", message: data.message };
}

export async function mergePull(connection: Connection, pull: Subject, request: MergeRequest): Promise<MergeReply> {
  try {
    return await send(connection, pull, request);
  } catch (error) {
    const { status = 0, errors } = error as ForgeError & { errors?: QueryError[] };
    if (status >= 500)
      return { result: "unconfirmed", message: `GitHub did not say whether it merged: ${causeOf(error)}.` };
    const message = [400, 405, 409, 422].includes(status)
      ? causeOf(error)
      : errors?.find(({ type }) => type === "UNPROCESSABLE")?.message;
    if (message === undefined) throw error;
    return { result: "declined", message };
  }
}
