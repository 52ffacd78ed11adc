import type { Standing } from "../../../model/merge.ts";
import type { PullStanding } from "../../../report/badge.ts";
import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { mergedFields, mergeOf, resultOn, withHeads, type Host, type MergedNode } from "../nodes/merged-node.ts";
import { listMergedPulls } from "./list-merged-pulls.ts";

/** What decides whether a repository's badges may be shown, and which of them exist. */
export interface Front {
  isPrivate: boolean;
  newestPull: number;
}

const RECENT_MERGES = 20;
/** The most that GitHub counts as one point. */
const PAGE_SIZE = 24;
const MAX_PAGES = 5;

const FRONT = `query Front($owner: String!, $name: String!) { repository(owner: $owner, name: $name) {
  isPrivate
  pullRequests(first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { number } } } }`;

export async function readFront(connection: Connection): Promise<Front> {
  const { isPrivate, pullRequests } = await queryRepository<{
    isPrivate: boolean;
    pullRequests: { nodes: { number: number }[] };
  }>(connection, FRONT);
  return { isPrivate, newestPull: pullRequests.nodes[0]?.number ?? 0 };
}

/** The host's own result on a pull request's head: as it is now or, once merged, as it was then. It judges nothing. */
export async function readPullStanding(
  connection: Connection,
  number: number,
  host: Host,
): Promise<PullStanding | undefined> {
  const variables = new Variables();
  const fields = `pullRequest(number: ${variables.of(number, "Int!")}) { state ${mergedFields(host, variables)} }`;
  const { pullRequest } = await queryRepository<{ pullRequest: (MergedNode & Pick<PullStanding, "state">) | null }>(
    connection,
    variables.query("Standing", fields),
    variables.values,
  );
  const [node] = await withHeads(connection, pullRequest ? [pullRequest] : [], host);
  if (!node) return undefined;
  const { standing } = resultOn(node, host, node.state === "MERGED" ? Date.parse(node.mergedAt) : Infinity);
  return { state: node.state, standing };
}

/** The standings of the latest merges, or nothing when it is not certain which those are. */
export async function readRecentStandings(
  connection: Connection,
  since: number,
  host: Host,
): Promise<Standing[] | undefined> {
  const { pulls, whole } = await listMergedPulls<MergedNode>(connection, {
    since,
    fields: (variables) => mergedFields(host, variables),
    limit: RECENT_MERGES,
    pageSize: PAGE_SIZE,
    maxPages: MAX_PAGES,
  });
  return whole ? (await withHeads(connection, pulls, host)).map((node) => mergeOf(node, host).standing) : undefined;
}
