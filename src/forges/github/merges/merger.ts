import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../../../model/failure.ts";
import type { ForgeError } from "../../../model/forge-error.ts";
import type { MergeMethod, MergeReply, Merger, MergeRoute, PullState } from "../../../platform/merger.ts";
import type { Connection } from "../api/client.ts";
import { notShown } from "../api/failures.ts";
import {
  PAGE_INFO,
  PAGE_SIZE,
  queryField,
  queryRepository,
  rangeOf,
  wholeList,
  type Page,
  type QueryError,
} from "../api/query.ts";
import { rest } from "../api/rest.ts";
import { onPull } from "../api/selection.ts";

const STATES = { OPEN: "open", CLOSED: "closed", MERGED: "merged" } as const;

type PullNode = Omit<PullState, "state" | "mergeCommit"> & {
  state: keyof typeof STATES;
  mergeCommit: { oid: string } | null;
};

const PULL_FIELDS = "number state draft: isDraft head: headRefOid base: baseRefName mergeCommit { oid }";

interface StackNode {
  baseRefName: string;
  entries: Page<{ position: number; pullRequest: PullNode | null }>;
}

function pullOf({ number, state, draft, head, base, mergeCommit }: PullNode): PullState {
  return { number, state: STATES[state], draft, head, base, mergeCommit: mergeCommit?.oid };
}

/** A server from before stacks rejects the field itself. */
function knowsNoStacks(error: unknown): boolean {
  const { errors = [] } = error as { errors?: QueryError[] };
  return errors.some(({ message }) => /Field 'stack' doesn't exist/.test(message));
}

async function readStack(connection: Connection, number: number): Promise<MergeRoute["stack"]> {
  async function read(range: string): Promise<StackNode | null | undefined> {
    const fields = `stack { baseRefName entries(${range}) { ${PAGE_INFO} nodes { position pullRequest { ${PULL_FIELDS} } } } }`;
    return (await queryField<{ stack: StackNode | null }>(connection, "Stack", onPull(number, fields)))?.stack;
  }
  const unread = (): never => {
    throw new Error(`GitHub doesn't show the whole stack of pull request #${number}.`);
  };

  const stack = await read(rangeOf(PAGE_SIZE, null)).catch((error: unknown) => {
    if (!knowsNoStacks(error)) throw error;
  });
  if (!stack) return undefined;
  const entries = await wholeList(async (range) => (await read(range))?.entries ?? unread(), stack.entries);
  const own = entries?.find(({ pullRequest }) => pullRequest?.number === number);
  if (!entries || !own) return unread();
  const below = entries
    .filter(({ position }) => position < own.position)
    .sort((one, other) => one.position - other.position);
  return { trunk: stack.baseRefName, below: below.map(({ pullRequest }) => pullOf(pullRequest ?? unread())) };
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

/** The reply to a merge that failed. A failure that is not about the pull request is thrown again. */
function replyTo(error: unknown): MergeReply {
  const { status = 0, errors } = error as ForgeError & { errors?: QueryError[] };
  if (status >= 500)
    return { result: "unconfirmed", message: `GitHub did not say whether it merged: ${causeOf(error)}.` };
  if ([400, 405, 409, 422].includes(status)) return { result: "declined", message: causeOf(error) };
  const refusal = errors?.find(({ type }) => type === "UNPROCESSABLE");
  if (!refusal) throw error;
  return { result: "declined", message: refusal.message };
}

async function readRoute(connection: Connection, number: number): Promise<MergeRoute> {
  type Reply = Record<MergeMethod, boolean> & {
    pullRequest: (PullNode & { id: string; isInMergeQueue: boolean; isMergeQueueEnabled: boolean }) | null;
  };
  const fields = `merge: mergeCommitAllowed squash: squashMergeAllowed
    ${onPull(number, `id isInMergeQueue isMergeQueueEnabled ${PULL_FIELDS}`)}`;
  const [repository, stack] = await Promise.all([
    queryRepository<Reply>(connection, "MergeRoute", fields),
    readStack(connection, number),
  ]);
  const node = repository.pullRequest;
  if (!node) throw notShown(number);

  const send: MergeRoute["merge"] = async ({ head, commit }) => {
    const message = { merge_method: commit?.method, commit_title: commit?.subject, commit_message: commit?.body };
    const parameters = { pull_number: number, sha: head, ...message };
    if (stack) return mergeStack(connection, { ...parameters, merge_action: commit ? "direct_merge" : "merge_queue" });
    if (!commit) return connection.octokit.graphql(ENQUEUE, { id: node.id, head }).then(() => ({ result: "queued" }));
    const data = await rest(connection, "PUT /pulls/{pull_number}/merge", parameters);
    return data.merged ? { result: "merged", commit: data.sha } : { result: "declined", message: data.message };
  };
  return {
    pull: pullOf(node),
    methods: (["merge", "squash"] as const).filter((method) => repository[method]),
    queue: node.isMergeQueueEnabled ? { joined: node.isInMergeQueue } : undefined,
    stack,
    merge: (request) => send(request).catch(replyTo),
  };
}

export function createMerger(connection: Connection): Merger {
  return {
    route: (number) => readRoute(connection, number),
    retitle: (pull_number, title) => rest(connection, "PATCH /pulls/{pull_number}", { pull_number, title }),
  };
}
