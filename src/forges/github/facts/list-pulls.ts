import type { PolicyFacts } from "../../../model/facts.ts";
import type { OpenPull, QueueEntry } from "../../../platform/facts.ts";
import type { Connection } from "../api/client.ts";
import { isDenial, PAGE_INFO, queryField, wholeList, type Page, type QueryError } from "../api/query.ts";
import { variable } from "../api/selection.ts";
import { MARK_FIELDS, markOf, type MarkNode } from "../graphql/inputs.ts";
import { queryWithPolicy } from "../graphql/policy.ts";
import { HEAD_FIELDS, openPullOf, type HeadNode } from "../results/read.ts";
import type { MarkedRead } from "./forge-cache.ts";
import { readPull, type ReadOptions } from "./read-pull.ts";
import { headKey } from "./survey.ts";

interface EntryNode {
  position: number;
  headCommit: { oid: string } | null;
  pullRequest: MarkNode | null;
}

export async function listOpenPulls(connection: Connection, base?: string): Promise<OpenPull[]> {
  const nodes = await wholeList((range) => {
    const field = `pullRequests(${range}, states: OPEN, baseRefName: ${variable(base, "String")}) {
      ${PAGE_INFO} nodes { ${HEAD_FIELDS} } }`;
    return queryField<Page<HeadNode>>(connection, "OpenPulls", field);
  });
  if (!nodes) throw new Error("There are more than 10,000 open pull requests.");
  return nodes.map(openPullOf);
}

/**
 * The queue's branches would tell the same, but their names don't say which head of a pull request was queued, and
 * nothing is documented to keep a writer from pushing one. So a token that is denied the queue gets no answer.
 */
function nameDenial(error: { errors?: QueryError[] }): never {
  if (!error.errors?.some(isDenial)) throw error as Error;
  throw new Error(
    `This token may not read the merge queue. Give the gate the token of a GitHub App that has "Merge queues: read".`,
    { cause: error },
  );
}

/**
 * A merge group stands for every entry ahead of it, so reading each for each would cost the square of the queue's length.
 * Only the first read is kept: the gate decides afresh, and asks afresh who is in a team.
 */
async function readEntry(
  connection: Connection,
  options: ReadOptions,
  pull: OpenPull,
  { commit, mark }: { commit?: string; mark?: string },
): Promise<MarkedRead> {
  const { entries } = options.cache;
  const read = (): Promise<MarkedRead> => readPull(connection, options, pull, { head: pull.head });
  if (!commit || !mark) return read();
  const key = `${headKey(connection, commit)} ${mark}`;
  const shared = entries.get(key);
  const earlier = shared && (await shared.catch(() => undefined));
  if (earlier?.mark === mark) return earlier;
  const reading = read();
  entries.set(key, reading);
  return reading;
}

export async function listQueue(connection: Connection, options: ReadOptions, branch: string): Promise<QueueEntry[]> {
  type Reply = { mergeQueue: { entries: Page<EntryNode> | null } | null };
  let policy!: PolicyFacts;
  const nodes = await wholeList(async (range) => {
    const field = `mergeQueue(branch: ${variable(branch)}) { entries(${range}) { ${PAGE_INFO}
      nodes { position headCommit { oid } pullRequest { ${MARK_FIELDS} } } } }`;
    const read = await queryWithPolicy<Reply>(connection, "Queue", field, options.cache);
    policy = read.policy;
    return read.repository.mergeQueue?.entries;
  }).catch(nameDenial);
  return (nodes ?? [])
    .sort((one, other) => one.position - other.position)
    .map(({ headCommit, pullRequest }) => {
      if (!pullRequest) throw new Error("GitHub doesn't show one of the merge queue's pull requests.");
      const [commit, pull, mark] = [headCommit?.oid, openPullOf(pullRequest), markOf(pullRequest, policy)];
      return { commit, pull, read: () => readEntry(connection, options, pull, { commit, mark }) };
    });
}
