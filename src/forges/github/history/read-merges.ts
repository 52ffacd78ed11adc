import type { Merge } from "../../../model/merge.ts";
import type { History, ListedMerge } from "../../../platform/history.ts";
import type { Connection } from "../api/connection.ts";
import type { LookUp } from "../api/look-up.ts";
import { unlessHidden } from "../api/rest.ts";
import { onCommit } from "../api/selection.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "../graphql/account.ts";
import { mergedFields, mergeOf, withHeads, type MergedNode } from "../graphql/merged-pull.ts";
import { branchCommitOf, GATE_FILES, LANDED_FIELDS, type BranchCommitNode } from "./branch-commit.ts";
import { listMergedPulls } from "../merges/list-merged-pulls.ts";
import { readProtection } from "../protection/read-protection.ts";

/** A repository may have been gated by several hosts in its time, so the results of all are read. */
const ANY_HOST = {};

const EARLIER_COMMITS = 30;

interface ListedNode extends MergedNode {
  title: string;
  author: ActorNode | null;
  headRefName: string;
  size: { totalCount: number };
  landed: BranchCommitNode | null;
}

/** Where the gate is pinned to an App, that App's word comes first, and another's proves nothing. */
function mergeUnder(node: MergedNode, appId: number | undefined): Merge {
  const merge = mergeOf(node, ANY_HOST);
  if (appId === undefined) return merge;
  const pinned = mergeOf(node, { self: { appId } });
  if (pinned.results.some(({ at }) => at <= merge.at)) return pinned;
  return { ...merge, results: merge.results.map((result) => ({ ...result, forgeable: true })) };
}

export async function readMerges(
  connection: Connection,
  ...[branch, since, onRead]: Parameters<History["merges"]>
): Promise<ListedMerge[]> {
  let found = 0;
  const listing = listMergedPulls<ListedNode>(connection, {
    fields: `${mergedFields(ANY_HOST)} title author { ${ACTOR_FIELDS} } headRefName
      size: commits { totalCount } landed: mergeCommit { ${LANDED_FIELDS} }`,
    since,
    pageSize: 100,
    onPage: ({ length }, total) => onRead((found += length), total),
  });
  // A plan or a server that has no rules refuses to list them.
  const rules = unlessHidden(readProtection(connection, branch), [403, 404]);
  const [{ pulls }, protection] = await Promise.all([listing, rules]);
  const appId = protection?.requirements.map(({ pin }) => pin).find((pin) => typeof pin === "number");
  return (await withHeads(connection, pulls, ANY_HOST)).map((node) => ({
    ...mergeUnder(node, appId),
    title: node.title,
    author: loginOf(node.author),
    branch: node.headRefName,
    commitCount: node.size.totalCount,
    landed: node.landed ? branchCommitOf(node.landed) : undefined,
  }));
}

export async function readBefore(lookUp: LookUp, oid: string): ReturnType<History["before"]> {
  const files = GATE_FILES.map((path, index) => `gate${index}: history(first: 1, path: "${path}") { nodes { oid } }`);
  type Reply = Record<`gate${number}`, { nodes: unknown[] }> & {
    history: { nodes: { associatedPullRequests: { nodes: MergedNode[] } | null }[] };
  };
  const fields = `${files.join(" ")} history(first: ${EARLIER_COMMITS}) { nodes {
    associatedPullRequests(first: 1) { nodes { ${mergedFields(ANY_HOST)} } } } }`;
  const commit = await lookUp<Reply>(onCommit(oid, fields));
  const pulls = commit?.history.nodes.flatMap(({ associatedPullRequests }) => associatedPullRequests?.nodes ?? []);
  return {
    hadGateFiles: GATE_FILES.some((_, index) => commit?.[`gate${index}`]?.nodes.length),
    merges: (pulls ?? []).filter(({ mergedAt }) => mergedAt).map((node) => mergeOf(node, ANY_HOST)),
  };
}
