import type { MergeMethod, Merger, MergeRoute, PullState } from "../../../platform/merger.ts";
import type { Connection } from "../api/connection.ts";
import { PAGE_INFO, queryRepository, wholeList, type Page, type QueryError } from "../api/query.ts";
import { mergePull } from "./merge-pull.ts";

const STATES = { OPEN: "open", CLOSED: "closed", MERGED: "merged" } as const;

type PullNode = Omit<PullState, "state" | "mergeCommit"> & {
  state: keyof typeof STATES;
  mergeCommit: { oid: string } | null;
};

const PULL_FIELDS = "number state draft: isDraft head: headRefOid base: baseRefName mergeCommit { oid }";

const ROUTE = `query MergeRoute($owner: String!, $name: String!, $number: Int!) { repository(owner: $owner, name: $name) {
  merge: mergeCommitAllowed squash: squashMergeAllowed
  pullRequest(number: $number) { id isInMergeQueue isMergeQueueEnabled ${PULL_FIELDS} } } }`;

const STACK = `query Stack($owner: String!, $name: String!, $number: Int!, $after: String) { repository(owner: $owner, name: $name) {
  pullRequest(number: $number) { stack { baseRefName entries(first: 100, after: $after) { ${PAGE_INFO}
    nodes { position pullRequest { ${PULL_FIELDS} } } } } } } }`;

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
  type Reply = { pullRequest: { stack: StackNode | null } | null };
  const read = async (after: string | null): Promise<StackNode | undefined> =>
    (await queryRepository<Reply>(connection, STACK, { number, after })).pullRequest?.stack ?? undefined;
  const unread = (): never => {
    throw new Error(`GitHub doesn't show the whole stack of pull request #${number}.`);
  };

  const stack = await read(null).catch((error: unknown) => {
    if (!knowsNoStacks(error)) throw error;
  });
  if (!stack) return undefined;
  const entries = await wholeList(stack.entries, async (after) => (await read(after))?.entries ?? unread());
  const own = entries?.find(({ pullRequest }) => pullRequest?.number === number);
  if (!entries || !own) return unread();
  const below = entries
    .filter(({ position }) => position < own.position)
    .sort((one, other) => one.position - other.position);
  return { trunk: stack.baseRefName, below: below.map(({ pullRequest }) => pullOf(pullRequest ?? unread())) };
}

async function readRoute(connection: Connection, number: number): Promise<MergeRoute> {
  type Reply = Record<MergeMethod, boolean> & {
    pullRequest: (PullNode & { id: string; isInMergeQueue: boolean; isMergeQueueEnabled: boolean }) | null;
  };
  const [repository, stack] = await Promise.all([
    queryRepository<Reply>(connection, ROUTE, { number }),
    readStack(connection, number),
  ]);
  const node = repository.pullRequest;
  if (!node) throw new Error(`GitHub doesn't show pull request #${number}.`);
  return {
    pull: pullOf(node),
    methods: (["merge", "squash"] as const).filter((method) => repository[method]),
    queue: node.isMergeQueueEnabled ? { joined: node.isInMergeQueue } : undefined,
    stack,
    merge: (request) => mergePull(connection, { id: node.id, number, stacked: stack !== undefined }, request),
  };
}

export function createMerger(connection: Connection): Merger {
  const { octokit, owner, name: repo } = connection;
  return {
    route: (number) => readRoute(connection, number),
    retitle: (pull_number, title) =>
      octokit.request("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", { owner, repo, pull_number, title }),
  };
}
