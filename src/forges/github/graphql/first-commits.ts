import type { Facts } from "../../../model/facts.ts";
import { keyOf, type Landing } from "../../../model/question.ts";
import { AUTHORS_FIELDS, coAuthorsOf, type AuthorsNode } from "./commit.ts";

/** Of a commit. Its merged pull requests are few, but open ones can crowd them off the page. */
export const MERGES_FIELDS = `oid ancestry: parents(first: 1) { totalCount } merges: associatedPullRequests(first: 100) {
  pageInfo { hasNextPage } nodes { mergedAt baseRefName headRefOid mergeCommit { oid } } }`;

export interface MergesNode {
  oid: string;
  ancestry: { totalCount: number };
  merges: {
    pageInfo: { hasNextPage: boolean };
    nodes: { mergedAt: string | null; baseRefName: string; headRefOid: string; mergeCommit: { oid: string } | null }[];
  } | null;
}

export function mergesOf({ ancestry, merges }: MergesNode): { known: Landing[] } | { unknowable: string } {
  if (ancestry.totalCount === 0) return { known: [{ at: 0 }] };
  if (merges?.pageInfo.hasNextPage) return { unknowable: "the commit is in too many pull requests" };
  return {
    known: (merges?.nodes ?? []).flatMap(({ mergedAt, baseRefName, headRefOid, mergeCommit }) =>
      mergedAt === null
        ? []
        : [{ at: Date.parse(mergedAt), commit: mergeCommit?.oid, into: baseRefName, head: headRefOid }],
    ),
  };
}

/** Of a pull request: what the rules usually ask about its first commits, and about the commit that it starts from. */
export const START_FIELDS = `start: commits(first: 1) {
  nodes { commit { ${MERGES_FIELDS} parents(first: 1) { nodes { ${MERGES_FIELDS} } } } } }
  opening: commits(first: 2) { nodes { commit { ${AUTHORS_FIELDS} } } }`;

export interface StartNode {
  start: { nodes: { commit: MergesNode & { parents: { nodes: MergesNode[] } } }[] };
  opening: { nodes: { commit: AuthorsNode }[] };
}

export function answersAtStart({ start, opening }: StartNode): Facts["answers"] {
  const nodes = start.nodes.flatMap(({ commit }) => [commit, ...commit.parents.nodes]);
  const answers: Facts["answers"] = {};
  for (const node of nodes) answers[keyOf({ kind: "merges-of", oid: node.oid })] = mergesOf(node);
  for (const { commit } of opening.nodes) answers[keyOf({ kind: "co-authors", oid: commit.oid })] = coAuthorsOf(commit);
  return answers;
}
