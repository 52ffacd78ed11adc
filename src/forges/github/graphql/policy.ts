import type { PolicyFacts } from "../../../model/facts.ts";
import { choosePolicy, NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import type { Connection } from "../api/connection.ts";
import { query, repositoryOf, type QueryError } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { GITHUB } from "../conventions.ts";
import { FILE_FIELDS, fileOf, type FileNode } from "./file.ts";

const PATHS = GITHUB.policyPaths.flat();
const FILES = PATHS.map((path, index) => `policy${index}: file(path: "${path}") { ${FILE_FIELDS} }`).join(" ");
const POLICY_FIELDS = `name isPrivate
  defaultBranchRef { name target { ... on Commit { ${FILES} } } }`;

export interface PolicyNode {
  name: string;
  isPrivate: boolean;
  defaultBranchRef: { name: string; target: Record<`policy${number}`, FileNode | null> } | null;
}

/** The policy of one repository's default branch. `home` names that repository if it is the owner's `.github`. */
async function policyOf(
  connection: Connection,
  node: PolicyNode,
  known: PolicyFacts | undefined,
  home?: string,
): Promise<PolicyFacts | undefined> {
  const found = PATHS.flatMap((path, index) => {
    const file = node.defaultBranchRef?.target[`policy${index}`];
    return file ? [{ path, file }] : [];
  });
  const isKnown = ({ path, file }: (typeof found)[number]): boolean =>
    known?.blob === file.oid && known.location === (home ? `${path} in ${home}` : path);
  if (known?.policy && found.length === 1 && found.every(isKnown)) return known;
  const files = new Map(
    await Promise.all(found.map(async ({ path, file }) => [path, await fileOf(connection, file)] as const)),
  );
  return choosePolicy(GITHUB, (path) => files.get(path), home);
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
  const own = await policyOf(connection, repository, known);
  if (own) return { repository, policy: own };
  if (fallbackErrors[0]) throw new Error(`The owner's policy can't be read: ${fallbackErrors[0].message}`);

  // Not every token can tell a private repository from none, and all hosts must give one answer.
  if (data.fallback?.isPrivate !== false) return { repository, policy: NO_POLICY_FILE };
  const owners = await policyOf(
    { ...connection, name: ".github" },
    data.fallback,
    known,
    `${connection.owner}/.github`,
  );
  return { repository, policy: owners ?? NO_POLICY_FILE };
}

/** The policy in force: the default branch's, else the owner's, else the defaults. */
export async function readPolicy(connection: Connection): Promise<PolicyFacts> {
  const request = { operation: "Policy", fields: "", variables: new Variables() };
  return (await queryWithPolicy(connection, request, undefined)).policy;
}
