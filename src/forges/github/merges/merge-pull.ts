import { setTimeout as sleep } from "node:timers/promises";
import type { RestEndpointMethodTypes } from "@octokit/rest";
import type { MergeMessage } from "../../../report/merge-message.ts";
import type { Connection } from "../api/connection.ts";
import type { QueryError } from "../api/query.ts";
import type { MergeMethod, MergeRoute } from "./read-merge-route.ts";

/** A queue chooses the method and the message itself, so it takes no `commit`. */
export interface MergeRequest {
  /** GitHub merges no other head than this. */
  head: string;
  commit?: MergeMessage & { method: MergeMethod };
}

export type MergeReply =
  | { result: "merged"; commit?: string }
  | { result: "queued" }
  /** GitHub has taken the request, and has not finished. */
  | { result: "pending" }
  | { result: "declined"; message: string };

interface Progress {
  status: "pending" | "merged" | "enqueued" | "failed";
  details: { message: string; uuid?: string; sha?: string };
}

type MergeParameters = RestEndpointMethodTypes["pulls"]["merge"]["parameters"];

interface Refusal {
  status?: number;
  response?: { data?: Partial<Progress> & { message?: string } };
  errors?: QueryError[];
}

/** In milliseconds. GitHub says that a stack may take a few minutes. */
const POLL = { first: 250, slowest: 5000, inAll: 10 * 60_000 };

const ENQUEUE = `mutation Enqueue($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { mergeQueueEntry { id } } }`;

function parametersOf(
  { owner, name: repo }: Connection,
  { pull }: MergeRoute,
  { head, commit }: MergeRequest,
): MergeParameters {
  const message = { merge_method: commit?.method, commit_title: commit?.subject, commit_message: commit?.body };
  return { owner, repo, pull_number: pull.number, sha: head, ...message };
}

/** Only the asynchronous endpoint takes a stack. It lands the pull request and all under it, or none. */
async function mergeStack(connection: Connection, route: MergeRoute, request: MergeRequest): Promise<MergeReply> {
  const { octokit, owner, name: repo } = connection;
  let { data: progress }: { data: Progress } = await octokit.request(
    "PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge-async",
    { ...parametersOf(connection, route, request), merge_action: request.commit ? "direct_merge" : "merge_queue" },
  );
  const ticket = { owner, repo, pull_number: route.pull.number, uuid: progress.details.uuid ?? "" };
  const deadline = Date.now() + POLL.inAll;
  for (let pause = POLL.first; progress.status === "pending"; pause = Math.min(2 * pause, POLL.slowest)) {
    if (Date.now() > deadline) return { result: "pending" };
    await sleep(pause);
    try {
      progress = (await octokit.request("GET /repos/{owner}/{repo}/pulls/{pull_number}/merge-async/{uuid}", ticket))
        .data;
    } catch (error) {
      // The merge goes on whether or not it can be watched.
      if (((error as Refusal).status ?? 500) < 500) return { result: "pending" };
    }
  }
  if (progress.status === "failed") return { result: "declined", message: progress.details.message };
  return progress.status === "merged" ? { result: "merged", commit: progress.details.sha } : { result: "queued" };
}

async function send(connection: Connection, route: MergeRoute, request: MergeRequest): Promise<MergeReply> {
  const { octokit } = connection;
  if (route.stack) return mergeStack(connection, route, request);
  if (!request.commit) {
    await octokit.graphql(ENQUEUE, { id: route.pull.id, head: request.head });
    return { result: "queued" };
  }
  const parameters = parametersOf(connection, route, request);
  const { data } = await octokit.request("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", parameters);
  return data.merged ? { result: "merged", commit: data.sha } : { result: "declined", message: data.message };
}

/** Asks GitHub to merge, once, and never to bypass a rule. It rejects on a failure that is not about the pull request. */
export async function mergePull(connection: Connection, route: MergeRoute, request: MergeRequest): Promise<MergeReply> {
  try {
    return await send(connection, route, request);
  } catch (error) {
    const { status = 0, response, errors } = error as Refusal;
    const message = [400, 405, 409, 422].includes(status)
      ? (response?.data?.details?.message ?? response?.data?.message)
      : errors?.find(({ type }) => type === "UNPROCESSABLE")?.message;
    if (message === undefined) throw error;
    return { result: "declined", message };
  }
}
