import type { History, ListedMerge } from "../../../platform/history.ts";
import type { Merge } from "../../../model/merge.ts";
import type { Connection } from "../api/connection.ts";
import { unlessHidden } from "../api/unless-hidden.ts";
import { listMergedPulls } from "../merges/list-merged-pulls.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "../nodes/actor-node.ts";
import { mergedFields, mergeOf, withHeads, type MergedNode } from "../nodes/merged-node.ts";
import { WORKFLOWS_APP } from "../results/result-names.ts";
import { readProtection } from "../protection/read-protection.ts";
import { LINE_FIELDS, lineCommitOf, type LineNode } from "./line-node.ts";

/** A repository may have been gated by several hosts in its time, so the results of all are read. */
export const ANY_HOST = {};

interface ListedNode extends MergedNode {
  title: string;
  author: ActorNode | null;
  headRefName: string;
  size: { totalCount: number };
  landed: LineNode | null;
}

/** Where the gate is pinned to an App, that App's word comes first, and another's proves nothing. */
function resultOf(node: MergedNode, appId: number | undefined): Merge & { forgeable: boolean } {
  const pinned = appId === undefined ? undefined : mergeOf(node, { self: { appId } });
  const merge = pinned?.run ? pinned : mergeOf(node, ANY_HOST);
  return { ...merge, forgeable: merge.run?.app === WORKFLOWS_APP || (pinned !== undefined && !pinned.run) };
}

export async function readMerges(
  connection: Connection,
  ...[branch, since, onRead]: Parameters<History["merges"]>
): Promise<ListedMerge[]> {
  let found = 0;
  const listing = listMergedPulls<ListedNode>(connection, {
    fields: (variables) => `${mergedFields(ANY_HOST, variables)} title author { ${ACTOR_FIELDS} } headRefName
      size: commits { totalCount } landed: mergeCommit { ${LINE_FIELDS} }`,
    since,
    pageSize: 100,
    onPage: ({ length }, total) => onRead((found += length), total),
  });
  // A plan or a server that has no rules refuses to list them.
  const rules = unlessHidden(readProtection(connection, branch), [403, 404]);
  const [{ pulls }, protection] = await Promise.all([listing, rules]);
  const appId = protection?.requirements.map(({ pin }) => pin).find((pin) => typeof pin === "number");
  return (await withHeads(connection, pulls, ANY_HOST)).map((node) => ({
    ...resultOf(node, appId),
    title: node.title,
    author: loginOf(node.author),
    branch: node.headRefName,
    commitCount: node.size.totalCount,
    landed: node.landed ? lineCommitOf(node.landed) : undefined,
  }));
}
