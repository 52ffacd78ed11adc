import type { OpenPull } from "../evaluate/forge.ts";
import type { Connection } from "./connection.ts";
import { PAGE_INFO, queryRepository, wholeList, type Page } from "./query.ts";
import { HEAD_FIELDS, openPullOf, type HeadNode } from "./results-node.ts";

const PULLS_INTO = `query PullsInto($owner: String!, $name: String!, $base: String!, $after: String) { repository(owner: $owner, name: $name) {
  pullRequests(first: 100, after: $after, states: OPEN, baseRefName: $base) { ${PAGE_INFO} nodes { ${HEAD_FIELDS} } } } }`;

/** The open pull requests that target one branch. */
export async function listPullsInto(connection: Connection, base: string): Promise<OpenPull[]> {
  const read = async (after: string | null): Promise<Page<HeadNode>> =>
    (await queryRepository<{ pullRequests: Page<HeadNode> }>(connection, PULLS_INTO, { base, after })).pullRequests;
  return ((await wholeList(await read(null), read)) ?? []).map(openPullOf);
}
