import type { Commit, Fact, Login, PlaceOids } from "../../../model/facts.ts";
import type { LookUp } from "../api/look-up.ts";
import { atPaths, byPath, onCommit, type AtPaths } from "../api/selection.ts";
import { accountOf, GIT_ACTOR_FIELDS, type GitActorNode } from "./account.ts";

export type PlaceNodes = AtPaths<"place", { oid: string }> & { oid: string; tree: { oid: string } };

export interface CommitNode extends PlaceNodes {
  message: string;
  committedDate: string;
  author: GitActorNode | null;
  committer: GitActorNode | null;
  signature: { isValid: boolean; wasSignedByGitHub: boolean; signer: GitActorNode["user"] } | null;
  parents: { totalCount: number; nodes: PlaceNodes[] };
}

/** A commit's ids: its own, its tree's, and those at the order's places. */
export function placeFields(places: string[]): string {
  return `oid tree { oid } ${atPaths("place", places, "oid")}`;
}

export function placeOidsOf(node: PlaceNodes | undefined, places: string[]): PlaceOids {
  return Object.fromEntries([...byPath("place", places, node)].map(([path, { oid }]) => [path, oid]));
}

/** GitHub lists only 250 of a pull request's commits, so the last listed may not be its head. */
export function listedHead<T extends { oid: string }>(pull: {
  headRefOid: string;
  last: LastCommit<T>;
}): T | undefined {
  return pull.last.nodes.find(({ commit }) => commit.oid === pull.headRefOid)?.commit;
}

export interface LastCommit<T> {
  nodes: { commit: T }[];
}

/** The pull request with its head as its last commit. That is looked up where it isn't listed, which is rare. */
export async function withHead<T extends Parameters<typeof listedHead>[0]>(
  lookUp: LookUp,
  pull: T,
  fields: string,
): Promise<T> {
  if (listedHead(pull)) return pull;
  const commit = await lookUp(onCommit(pull.headRefOid, fields));
  return { ...pull, last: { nodes: commit ? [{ commit }] : [] } };
}

export function commitFields(places: string[]): string {
  const oids = placeFields(places);
  return `${oids} message committedDate
    author { ${GIT_ACTOR_FIELDS} }
    committer { ${GIT_ACTOR_FIELDS} }
    signature { isValid wasSignedByGitHub signer { login databaseId } }
    parents(first: 2) { totalCount nodes { ${oids} } }`;
}

export function commitOf(node: CommitNode, places: string[]): Commit {
  const { oid, signature, parents } = node;
  const author = accountOf(node.author);
  const committer = accountOf(node.committer);
  const signer = signature?.wasSignedByGitHub ? author : accountOf({ email: null, user: signature?.signer ?? null });
  return {
    oid,
    message: node.message,
    author,
    committer: committer === "web-flow" ? undefined : committer,
    signer: signature?.isValid ? signer : undefined,
    signedByForge: signature?.isValid && signature.wasSignedByGitHub,
    committedAt: Date.parse(node.committedDate),
    places: placeOidsOf(node, places),
    parents: parents.nodes.map((parent) => ({ oid: parent.oid, places: placeOidsOf(parent, places) })),
    parentCount: parents.totalCount,
    empty: (parents.totalCount === 1 && parents.nodes[0]?.tree.oid === node.tree.oid) || undefined,
  };
}

export const AUTHORS_FIELDS = `oid authors(first: 100) { pageInfo { hasNextPage } nodes { ${GIT_ACTOR_FIELDS} } }`;

export interface AuthorsNode {
  oid: string;
  authors: { pageInfo: { hasNextPage: boolean }; nodes: GitActorNode[] };
}

/** The first of a commit's authors is git's own. */
export function coAuthorsOf({ authors }: AuthorsNode): Fact<Login[]> {
  if (authors.pageInfo.hasNextPage) return { unknowable: "a commit names more than 100 authors" };
  return { known: authors.nodes.slice(1).flatMap((actor) => accountOf(actor) ?? []) };
}
