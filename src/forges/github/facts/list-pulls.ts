import type { OpenPull, QueueEntry } from "../../../platform/facts.ts";
import type { Connection } from "../api/connection.ts";
import { isDenial, PAGE_INFO, queryField, wholeList, type Page, type QueryError } from "../api/query.ts";
import { variable } from "../api/selection.ts";
import { HEAD_FIELDS, openPullOf, type HeadNode } from "../graphql/results.ts";

interface EntryNode {
  position: number;
  headCommit: { oid: string } | null;
  pullRequest: HeadNode | null;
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

export async function listQueue(connection: Connection, branch: string): Promise<QueueEntry[]> {
  const nodes = await wholeList(async (range) => {
    const field = `mergeQueue(branch: ${variable(branch)}) { entries(${range}) { ${PAGE_INFO}
      nodes { position headCommit { oid } pullRequest { ${HEAD_FIELDS} } } } }`;
    return (await queryField<{ entries: Page<EntryNode> | null }>(connection, "Queue", field))?.entries;
  }).catch(nameDenial);
  return (nodes ?? [])
    .sort((one, other) => one.position - other.position)
    .map(({ headCommit, pullRequest }) => {
      if (!pullRequest) throw new Error("GitHub doesn't show one of the merge queue's pull requests.");
      return { commit: headCommit?.oid, pull: openPullOf(pullRequest) };
    });
}
