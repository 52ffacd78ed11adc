import type { PolicyFacts } from "../../../model/facts.ts";
import { NO_POLICY_FILE, policyFacts } from "../../../policy/policy-facts.ts";
import { POLICY_PATH } from "../../../model/policy.ts";
import type { Connection } from "../api/connection.ts";
import { query, repositoryOf, type QueryError } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { FILE_FIELDS, fileOf, type FileNode } from "./blob-node.ts";

const POLICY_FIELDS = `name isPrivate
  defaultBranchRef { name target { ... on Commit { file(path: "${POLICY_PATH}") { ${FILE_FIELDS} } } } }`;

export interface PolicyNode {
  name: string;
  isPrivate: boolean;
  defaultBranchRef: { name: string; target: { file: FileNode | null } } | null;
}

/** Runs a query on the repository that also reads the policy in force. `known` saves parsing the same blob again. */
export async function queryWithPolicy<T>(
  connection: Connection,
  { operation, fields, variables }: { operation: string; fields: string; variables: Variables },
  known: PolicyFacts | undefined,
): Promise<{ repository: T & PolicyNode; policy: PolicyFacts }> {
  const fallback = `fallback: repository(owner: $owner, name: ".github") { ${POLICY_FIELDS} }`;
  const fallbackErrors: QueryError[] = [];
  const data = await query<{ repository: (T & PolicyNode) | null; fallback: PolicyNode | null }>(
    connection,
    variables.query(operation, `${POLICY_FIELDS} ${fields}`, fallback),
    variables.values,
    (error) => error.path?.[0] === "fallback" && fallbackErrors.push(error) > 0,
  );
  const repository = repositoryOf(connection, data);
  const own = repository.defaultBranchRef?.target.file;
  if (!own && fallbackErrors[0]) throw new Error(`The owner's policy can't be read: ${fallbackErrors[0].message}`);

  // Not every token can tell a private repository from none, and all hosts must give one answer.
  const node = own ?? (data.fallback?.isPrivate === false ? data.fallback.defaultBranchRef?.target.file : null);
  const source = own ? "repository" : "owner";
  if (node && known?.blob === node.oid && known.source === source && known.policy) return { repository, policy: known };
  const file = await fileOf(connection, node);
  return { repository, policy: file ? policyFacts(file, own ? undefined : connection.owner) : NO_POLICY_FILE };
}

/** The policy in force: the default branch's, else the owner's, else the defaults. */
export async function readPolicy(connection: Connection): Promise<PolicyFacts> {
  const request = { operation: "Policy", fields: "", variables: new Variables() };
  return (await queryWithPolicy(connection, request, undefined)).policy;
}
