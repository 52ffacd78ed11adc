import type { Connection } from "../api/connection.ts";
import { PAGE_INFO, queryRepository, wholeList, type Page, type QueryError } from "../api/query.ts";

export type MergeMethod = "merge" | "squash";

/** A pull request as it stands. */
export interface PullState {
  number: number;
  state: "OPEN" | "CLOSED" | "MERGED";
  isDraft: boolean;
  head: string;
  base: string;
  mergeCommit: { oid: string } | null;
}

/** The way in that GitHub requires of a pull request. */
export interface MergeRoute {
  pull: PullState & { id: string; isInMergeQueue: boolean; isMergeQueueEnabled: boolean };
  /** Those that the repository allows. */
  methods: MergeMethod[];
  /** Set in a stack: its trunk, and the pull requests under this one, the lowest first. */
  stack?: { trunk: string; below: PullState[] };
}

const PULL_FIELDS = "number state isDraft head: headRefOid base: baseRefName mergeCommit { oid }";

const ROUTE = `query MergeRoute($owner: String!, $name: String!, $number: Int!) { repository(owner: $owner, name: $name) {
  merge: mergeCommitAllowed squash: squashMergeAllowed
  pullRequest(number: $number) { id isInMergeQueue isMergeQueueEnabled ${PULL_FIELDS} } } }`;

const STACK = `query Stack($owner: String!, $name: String!, $number: Int!, $after: String) { repository(owner: $owner, name: $name) {
  pullRequest(number: $number) { stack { baseRefName entries(first: 100, after: $after) { ${PAGE_INFO}
    nodes { position pullRequest { ${PULL_FIELDS} } } } } } } }`;

interface StackNode {
  baseRefName: string;
  entries: Page<{ position: number; pullRequest: PullState | null }>;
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
  return { trunk: stack.baseRefName, below: below.map(({ pullRequest }) => pullRequest ?? unread()) };
}

export async function readMergeRoute(connection: Connection, number: number): Promise<MergeRoute> {
  type Reply = Record<MergeMethod, boolean> & { pullRequest: MergeRoute["pull"] | null };
  const [repository, stack] = await Promise.all([
    queryRepository<Reply>(connection, ROUTE, { number }),
    readStack(connection, number),
  ]);
  if (!repository.pullRequest) throw new Error(`GitHub doesn't show pull request #${number}.`);
  const methods = (["merge", "squash"] as const).filter((method) => repository[method]);
  return { pull: repository.pullRequest, methods, stack };
}
