import type { MergeMethod, Merger, MergeRoute, PullState } from "../../../platform/merger.ts";
import type { Connection } from "../api/connection.ts";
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
import { mergePull } from "./merge-pull.ts";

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
  return {
    pull: pullOf(node),
    methods: (["merge", "squash"] as const).filter((method) => repository[method]),
    queue: node.isMergeQueueEnabled ? { joined: node.isInMergeQueue } : undefined,
    stack,
    merge: (request) => mergePull(connection, { id: node.id, number, stacked: stack !== undefined }, request),
  };
}

export function createMerger(connection: Connection): Merger {
  return {
    route: (number) => readRoute(connection, number),
    retitle: (pull_number, title) => rest(connection, "PATCH /pulls/{pull_number}", { pull_number, title }),
  };
}
