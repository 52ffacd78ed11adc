import type { LineCommit } from "../../../platform/history.ts";
import { POLICY_PATH } from "../../../model/policy.ts";

/** The files that show the gate to be installed. */
export const GATE_FILES = { policy: POLICY_PATH, workflow: ".github/workflows/ordergate.yml" };

export const LINE_FIELDS = `oid messageHeadline author { user { login } } tree { oid }
  parents(first: 3) { nodes { oid tree { oid } } }
  policy: file(path: "${GATE_FILES.policy}") { oid mode } workflow: file(path: "${GATE_FILES.workflow}") { oid }`;

export const BROUGHT_BY_FIELDS = `associatedPullRequests(first: 10) {
  nodes { number mergedAt baseRefName mergeCommit { oid } } }`;

export interface LineNode {
  oid: string;
  messageHeadline: string;
  author: { user: { login: string } | null } | null;
  tree: { oid: string };
  parents: { nodes: { oid: string; tree: { oid: string } }[] };
  policy: { oid: string; mode: number } | null;
  workflow: { oid: string } | null;
  associatedPullRequests?: {
    nodes: { number: number; mergedAt: string | null; baseRefName: string; mergeCommit: { oid: string } | null }[];
  } | null;
}

export function lineCommitOf(node: LineNode): LineCommit {
  const { oid, tree, parents, policy, workflow, associatedPullRequests } = node;
  return {
    oid,
    parents: parents.nodes.map((parent) => parent.oid),
    subject: node.messageHeadline,
    author: node.author?.user?.login,
    addsNothing: parents.nodes[1]?.tree.oid === tree.oid,
    policy: policy ?? undefined,
    hasGate: policy !== null || workflow !== null,
    broughtBy: (associatedPullRequests?.nodes ?? []).flatMap(({ number, mergedAt, baseRefName: base, mergeCommit }) =>
      mergedAt === null ? [] : [{ number, at: Date.parse(mergedAt), base, commit: mergeCommit?.oid }],
    ),
  };
}
