import type { Commit, Login, PlaceOids } from "../../../model/facts.ts";

interface GitActorNode {
  email?: string | null;
  user: { login: string } | null;
}

type PlaceNodes = Record<`place${number}`, { oid: string } | null>;

export interface CommitNode extends PlaceNodes {
  oid: string;
  author: GitActorNode | null;
  committer: GitActorNode | null;
  signature: { isValid: boolean; wasSignedByGitHub: boolean; signer: { login: string } | null } | null;
  parents: { totalCount: number; nodes: (PlaceNodes & { oid: string })[] };
}

/** `variable` gives the query variable that holds a place's path. */
export function commitFields(places: string[], variable: (path: string) => string): string {
  const oids = places
    .map((path, index) => `place${index}: ${path === "" ? "tree" : `file(path: ${variable(path)})`} { oid }`)
    .join(" ");
  return `oid ${oids}
    author { email user { login } }
    committer { user { login } }
    signature { isValid wasSignedByGitHub signer { login } }
    parents(first: 2) { totalCount nodes { oid ${oids} } }`;
}

function placeOidsOf(node: PlaceNodes, places: string[]): PlaceOids {
  return Object.fromEntries(
    places.flatMap((path, index) => {
      const oid = node[`place${index}`]?.oid;
      return oid === undefined ? [] : [[path, oid]];
    }),
  );
}

/** A bot is not always given as a commit's user, but its e-mail address names it. */
function accountOf(actor: GitActorNode | null): Login | undefined {
  return /^(?:\d+\+)?([\w-]+\[bot\])@users\.noreply\./.exec(actor?.email ?? "")?.[1] ?? actor?.user?.login;
}

export function commitOf(node: CommitNode, places: string[]): Commit {
  const { oid, signature, parents } = node;
  const author = accountOf(node.author);
  const committer = accountOf(node.committer);
  const signer = signature?.wasSignedByGitHub ? author : signature?.signer?.login;
  return {
    oid,
    author,
    committer: committer === "web-flow" ? undefined : committer,
    signer: signature?.isValid ? signer : undefined,
    signedByForge: signature?.isValid && signature.wasSignedByGitHub,
    places: placeOidsOf(node, places),
    parents: parents.nodes.map((parent) => ({ oid: parent.oid, places: placeOidsOf(parent, places) })),
    parentCount: parents.totalCount,
  };
}
