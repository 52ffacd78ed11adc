import type { Entry } from "../../../model/facts.ts";
import type { BranchCommit } from "../../../platform/history.ts";
import type { LookUp } from "../api/look-up.ts";
import { atPaths, byPath, onCommit, type AtPaths } from "../api/selection.ts";
import { GITHUB, POLICY_PATHS } from "../conventions.ts";

/** The policy, and the workflow that runs the gate. Its other files do nothing without that. */
export const GATE_FILES = [...POLICY_PATHS, ...GITHUB.gateFiles.slice(0, 1)];

export const LANDED_FIELDS = `oid messageHeadline author { user { login } } tree { oid }
  parents(first: 3) { nodes { oid tree { oid } } }
  ${atPaths("gate", GATE_FILES, "oid mode")}`;

export const BRANCH_COMMIT_FIELDS = `${LANDED_FIELDS}
  associatedPullRequests(first: 10) { nodes { number mergedAt baseRefName mergeCommit { oid } } }`;

export interface BranchCommitNode extends AtPaths<"gate", Entry> {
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
    gateFiles: Object.fromEntries(byPath("gate", GATE_FILES, node)),
    broughtBy: (associatedPullRequests?.nodes ?? []).flatMap(({ number, mergedAt, baseRefName: base, mergeCommit }) =>
      mergedAt === null ? [] : [{ number, at: Date.parse(mergedAt), base, commit: mergeCommit?.oid }],
    ),
  };
}

export async function readCommits(lookUp: LookUp, oid: string, count: number): Promise<BranchCommit[]> {
  const size = Math.min(Math.max(count, 1), 100);
  const fields = `history(first: ${size}) { nodes { ${BRANCH_COMMIT_FIELDS} } }`;
  const page = await lookUp<{ history: { nodes: BranchCommitNode[] } }>(onCommit(oid, fields), size);
  const nodes = page?.history.nodes ?? [];
  // A history goes by commit dates, which authors choose, so its first page isn't relied on to hold its start.
  const start =
    nodes.find((node) => node.oid === oid) ?? (await lookUp<BranchCommitNode>(onCommit(oid, BRANCH_COMMIT_FIELDS)));
  return start ? [start, ...nodes].map(branchCommitOf) : [];
}
