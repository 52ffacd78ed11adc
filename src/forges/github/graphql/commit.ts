import type { Commit, Fact, Login, PlaceOids } from "../../../model/facts.ts";
import { accountOf, GIT_ACTOR_FIELDS, type GitActorNode } from "./account.ts";

export type PlaceNodes = Record<`place${number}`, { oid: string } | null> & { oid: string; tree: { oid: string } };

export interface CommitNode extends PlaceNodes {
  committedDate: string;
  author: GitActorNode | null;
  committer: GitActorNode | null;
  signature: { isValid: boolean; wasSignedByGitHub: boolean; signer: GitActorNode["user"] } | null;
  parents: { totalCount: number; nodes: PlaceNodes[] };
}

/** A commit's ids: its own, its tree's, and those at the order's places. `variable` gives the variable that holds a path. */
export function placeFields(places: string[], variable: (path: string) => string): string {
  const oids = places.map(
    (path, index) => `place${index}: ${path === "" ? "tree" : `file(path: ${variable(path)})`} { oid }`,
  );
  return `oid tree { oid } ${oids.join(" ")}`;
}

export function placeOidsOf(node: PlaceNodes, places: string[]): PlaceOids {
  return Object.fromEntries(
    places.flatMap((path, index) => {
      const oid = node[`place${index}`]?.oid;
      return oid === undefined ? [] : [[path, oid]];
    }),
  );
}

export function commitFields(places: string[], variable: (path: string) => string): string {
  const oids = placeFields(places, variable);
  return `${oids} committedDate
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
