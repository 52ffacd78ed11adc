import type { Entry } from "../../../model/facts.ts";
import type { BranchCommit } from "../../../platform/history.ts";
import type { LookUp } from "../api/look-up.ts";
import { GITHUB } from "../conventions.ts";

/** The policy, and the workflow that runs the gate. Its other files do nothing without that. */
export const GATE_FILES = [...GITHUB.policyPaths.flat(), ...GITHUB.gateFiles.slice(0, 1)];

export const LANDED_FIELDS = `oid messageHeadline author { user { login } } tree { oid }
  parents(first: 3) { nodes { oid tree { oid } } }
  ${GATE_FILES.map((path, index) => `gate${index}: file(path: "${path}") { oid mode }`).join(" ")}`;

export const BRANCH_COMMIT_FIELDS = `${LANDED_FIELDS}
  associatedPullRequests(first: 10) { nodes { number mergedAt baseRefName mergeCommit { oid } } }`;

export interface BranchCommitNode extends Record<`gate${number}`, Entry | null> {
  oid: string;
  messageHeadline: string;
  author: { user: { login: string } | null } | null;
  tree: { oid: string };
  parents: { nodes: { oid: string; tree: { oid: string } }[] };
  associatedPullRequests?: {
    nodes: { number: number; mergedAt: string | null; baseRefName: string; mergeCommit: { oid: string } | null }[];
  } | null;
}

export function branchCommitOf(node: BranchCommitNode): BranchCommit {
  const { oid, tree, parents, associatedPullRequests } = node;
  return {
    oid,
    parents: parents.nodes.map((parent) => parent.oid),
    subject: node.messageHeadline,
    author: node.author?.user?.login,
    addsNothing: parents.nodes[1]?.tree.oid === tree.oid,
    gateFiles: Object.fromEntries(
      GATE_FILES.flatMap((path, index) => {
        const entry = node[`gate${index}`];
        return entry ? [[path, entry]] : [];
      }),
    ),
    broughtBy: (associatedPullRequests?.nodes ?? []).flatMap(({ number, mergedAt, baseRefName: base, mergeCommit }) =>
      mergedAt === null ? [] : [{ number, at: Date.parse(mergedAt), base, commit: mergeCommit?.oid }],
    ),
  };
}

export async function readCommits(lookUp: LookUp, oid: string, count: number): Promise<BranchCommit[]> {
  const size = Math.min(Math.max(count, 1), 100);
  const read = <T>(fields: string, weight: number): Promise<T | null> =>
    lookUp<T>((variables) => `object(oid: ${variables.oid(oid)}) { ... on Commit { ${fields} } }`, weight);
  const page = await read<{ history: { nodes: BranchCommitNode[] } }>(
    `history(first: ${size}) { nodes { ${BRANCH_COMMIT_FIELDS} } }`,
    size,
  );
  const nodes = page?.history.nodes ?? [];
  // A history goes by commit dates, which authors choose, so its first page isn't relied on to hold its start.
  const start = nodes.find((node) => node.oid === oid) ?? (await read<BranchCommitNode>(BRANCH_COMMIT_FIELDS, 1));
  return start ? [start, ...nodes].map(branchCommitOf) : [];
}
