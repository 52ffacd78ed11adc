import type { OpenPull, QueueEntry } from "../../../platform/facts.ts";
import type { Connection } from "../api/connection.ts";
import { PAGE_INFO, queryRepository, wholeList, type Page } from "../api/query.ts";
import { HEAD_FIELDS, openPullOf, type HeadNode } from "../nodes/results-node.ts";

const OPEN_PULLS = `query OpenPulls($owner: String!, $name: String!, $base: String, $after: String) { repository(owner: $owner, name: $name) {
  pullRequests(first: 100, after: $after, states: OPEN, baseRefName: $base) { ${PAGE_INFO} nodes { ${HEAD_FIELDS} } } } }`;

const QUEUE = `query Queue($owner: String!, $name: String!, $branch: String!, $after: String) { repository(owner: $owner, name: $name) {
  mergeQueue(branch: $branch) { entries(first: 100, after: $after) { ${PAGE_INFO}
    nodes { position headCommit { oid } pullRequest { ${HEAD_FIELDS} } } } } } }`;

interface EntryNode {
  position: number;
  headCommit: { oid: string } | null;
  pullRequest: HeadNode | null;
}

async function readAll<T>(what: string, read: (after: string | null) => Promise<Page<T>>): Promise<T[]> {
  const nodes = await wholeList(await read(null), read);
  if (!nodes) throw new Error(`There are more than 10,000 ${what}.`);
  return nodes;
}

export async function listOpenPulls(connection: Connection, base?: string): Promise<OpenPull[]> {
  const nodes = await readAll(
    "open pull requests",
    async (after) =>
      (await queryRepository<{ pullRequests: Page<HeadNode> }>(connection, OPEN_PULLS, { base, after })).pullRequests,
  );
  return nodes.map(openPullOf);
}

export async function listQueue(connection: Connection, branch: string): Promise<QueueEntry[]> {
  const nodes = await readAll("entries in the merge queue", async (after) => {
    const { mergeQueue } = await queryRepository<{ mergeQueue: { entries: Page<EntryNode> | null } | null }>(
      connection,
      QUEUE,
      { branch, after },
    );
    return mergeQueue?.entries ?? { nodes: [], pageInfo: { hasNextPage: false, endCursor: null } };
  });
  return nodes
    .sort((one, other) => one.position - other.position)
    .map(({ headCommit, pullRequest }) => {
      if (!pullRequest) throw new Error("GitHub doesn't show one of the merge queue's pull requests.");
      return { commit: headCommit?.oid, pull: openPullOf(pullRequest) };
    });
}
