import type { Connection } from "../api/connection.ts";
import { deniesChecks, query, repositoryOf } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { mergedFields, mergeOf, type MergedNode } from "../nodes/merged-node.ts";
import { GATE_FILES } from "./line-node.ts";
import { ANY_HOST } from "./read-merges.ts";

const EARLIER_COMMITS = 30;

/** Whether a commit's history ever held one of the gate's files, or its nearest merges have a result. */
export async function hadGateBy(connection: Connection, oid: string): Promise<boolean> {
  const variables = new Variables();
  const files = Object.entries(GATE_FILES).map(
    ([key, path]) => `${key}: history(first: 1, path: "${path}") { nodes { oid } }`,
  );
  const text = variables.query(
    "EarlierGate",
    `object(oid: ${variables.oid(oid)}) { ... on Commit { ${files.join(" ")} history(first: ${EARLIER_COMMITS}) { nodes {
      associatedPullRequests(first: 1) { nodes { ${mergedFields(ANY_HOST, variables)} } } } } } }`,
  );
  type Signs = Record<keyof typeof GATE_FILES, { nodes: unknown[] }> & {
    history: { nodes: { associatedPullRequests: { nodes: MergedNode[] } | null }[] };
  };
  const data = await query<{ repository: { object: Signs | null } | null }>(
    connection,
    text,
    variables.values,
    deniesChecks,
  );
  const { object } = repositoryOf(connection, data);
  if (!object) return false;
  const { policy, workflow, history } = object;
  const pulls = history.nodes.flatMap(({ associatedPullRequests }) => associatedPullRequests?.nodes ?? []);
  return policy.nodes.length + workflow.nodes.length > 0 || pulls.some((node) => mergeOf(node, ANY_HOST).run);
}
