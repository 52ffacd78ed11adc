import type { PolicyFacts } from "../../../model/facts.ts";
import { choosePolicy, NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import type { Connection } from "../api/connection.ts";
import { queryRepository, type QueryError } from "../api/query.ts";
import { atPaths, byPath, type AtPaths } from "../api/selection.ts";
import { GITHUB, POLICY_PATHS } from "../conventions.ts";
import { FILE_FIELDS, filesOf, type FileNode } from "./file.ts";

const POLICY_FIELDS = `name isPrivate
  defaultBranchRef { name target { ... on Commit { ${atPaths("policy", POLICY_PATHS, FILE_FIELDS)} } } }`;

export interface PolicyNode {
  name: string;
  isPrivate: boolean;
  defaultBranchRef: { name: string; target: AtPaths<"policy", FileNode> } | null;
}

/** The policy of one repository's default branch. `home` names that repository if it is the owner's `.github`. */
async function policyOf(
  connection: Connection,
  node: PolicyNode,
  known: PolicyFacts | undefined,
  home?: string,
): Promise<PolicyFacts | undefined> {
  const found = byPath("policy", POLICY_PATHS, node.defaultBranchRef?.target);
  const isKnown = ([path, file]: [string, FileNode]): boolean =>
    known?.blob === file.oid && known.location === (home ? `${path} in ${home}` : path);
  if (known?.policy && found.size === 1 && [...found].every(isKnown)) return known;
  const files = await filesOf(connection, found);
  return choosePolicy(GITHUB, (path) => files.get(path), home);
}

/** Runs a query on the repository that also reads the policy in force. `known` saves parsing the same blob again. */
export async function queryWithPolicy<T>(
  connection: Connection,
  operation: string,
  fields: string,
  known?: PolicyFacts,
): Promise<{ repository: T & PolicyNode; policy: PolicyFacts }> {
  const fallbackErrors: QueryError[] = [];
  type Reply = T & PolicyNode & { fallback: PolicyNode | null };
  const repository = await queryRepository<Reply>(connection, operation, `${POLICY_FIELDS} ${fields}`, {
    beside: `fallback: repository(owner: $owner, name: ".github") { ${POLICY_FIELDS} }`,
    tolerate: (error) => error.path?.[0] === "fallback" && fallbackErrors.push(error) > 0,
  });
  const own = await policyOf(connection, repository, known);
  if (own) return { repository, policy: own };
  if (fallbackErrors[0]) throw new Error(`The owner's policy can't be read: ${fallbackErrors[0].message}`);

  // Not every token can tell a private repository from none, and all hosts must give one answer.
  const { fallback } = repository;
  if (fallback?.isPrivate !== false) return { repository, policy: NO_POLICY_FILE };
  const owners = await policyOf({ ...connection, name: ".github" }, fallback, known, `${connection.owner}/.github`);
  return { repository, policy: owners ?? NO_POLICY_FILE };
}
