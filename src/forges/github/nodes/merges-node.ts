import type { Facts } from "../../../model/facts.ts";
import { keyOf, type Landing } from "../../../model/question.ts";

/** Of a commit. Its merged pull requests are few, but open ones can crowd them off the page. */
export const MERGES_FIELDS = `oid ancestry: parents(first: 1) { totalCount } merges: associatedPullRequests(first: 100) {
  pageInfo { hasNextPage } nodes { mergedAt mergeCommit { oid } } }`;

export interface MergesNode {
  oid: string;
  ancestry: { totalCount: number };
  merges: {
    pageInfo: { hasNextPage: boolean };
    nodes: { mergedAt: string | null; mergeCommit: { oid: string } | null }[];
  } | null;
}

export function mergesOf({ ancestry, merges }: MergesNode): { known: Landing[] } | { unknowable: string } {
  if (ancestry.totalCount === 0) return { known: [{ at: 0 }] };
  if (merges?.pageInfo.hasNextPage) return { unknowable: "the commit is in too many pull requests" };
  return {
    known: (merges?.nodes ?? []).flatMap(({ mergedAt, mergeCommit }) =>
      mergedAt === null ? [] : [{ at: Date.parse(mergedAt), commit: mergeCommit?.oid }],
    ),
  };
}

/** Of a pull request: its first commit and that commit's parent, which are the two that the rules usually ask about. */
export const START_FIELDS = `start: commits(first: 1) {
  nodes { commit { ${MERGES_FIELDS} parents(first: 1) { nodes { ${MERGES_FIELDS} } } } } }`;

export interface StartNode {
  start: { nodes: { commit: MergesNode & { parents: { nodes: MergesNode[] } } }[] };
}

export function answersAtStart({ start }: StartNode): Facts["answers"] {
  const nodes = start.nodes.flatMap(({ commit }) => [commit, ...commit.parents.nodes]);
  return Object.fromEntries(nodes.map((node) => [keyOf({ kind: "merges-of", oid: node.oid }), mergesOf(node)]));
}
