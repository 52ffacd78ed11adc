import type { PolicyFacts } from "../../../model/facts.ts";
import { choosePolicy, NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import type { Connection } from "../api/client.ts";
import { queryRepository, type QueryError } from "../api/query.ts";
import { atPaths, byPath, type AtPaths } from "../api/selection.ts";
import type { ForgeCache } from "../facts/forge-cache.ts";
import { GITHUB, POLICY_PATHS } from "../conventions.ts";
import { FILE_FIELDS, filesOf, type FileNode } from "./file.ts";

const POLICY_FIELDS = `name isPrivate
  defaultBranchRef { name target { ... on Commit { ${atPaths("policy", POLICY_PATHS, FILE_FIELDS)} } } }`;

export interface PolicyNode {
  name: string;
  isPrivate: boolean;
  defaultBranchRef: { name: string; target: AtPaths<"policy", FileNode> } | null;
}

/** One repository's policy. `known` saves parsing a blob again, and `home` names the owner's `.github` if it is that. */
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

/** The policy that was in force at the last read. */
export function lastPolicy({ owner, name }: Connection, cache?: ForgeCache): PolicyFacts | undefined {
  return cache?.policies.get(`${owner}/${name}`);
}

/** Runs a query on the repository that also reads the policy in force: its own, else its owner's, else the defaults. */
export async function queryWithPolicy<T>(
  connection: Connection,
  operation: string,
  fields: string,
  cache?: ForgeCache,
): Promise<{ repository: T & PolicyNode; policy: PolicyFacts }> {
  const fallbackErrors: QueryError[] = [];
  type Reply = T & PolicyNode & { fallback: PolicyNode | null };
  const repository = await queryRepository<Reply>(connection, operation, `${POLICY_FIELDS} ${fields}`, {
    beside: `fallback: repository(owner: $owner, name: ".github") { ${POLICY_FIELDS} }`,
    tolerate: (error) => error.path?.[0] === "fallback" && fallbackErrors.push(error) > 0,
  });
  const { owner, name } = connection;
  const known = lastPolicy(connection, cache);
  let policy = await policyOf(connection, repository, known);
  if (!policy && fallbackErrors[0]) throw new Error(`The owner's policy can't be read: ${fallbackErrors[0].message}`);
  // Not every token can tell a private repository from none, and all hosts must give one answer.
  if (repository.fallback?.isPrivate === false)
    policy ??= await policyOf({ ...connection, name: ".github" }, repository.fallback, known, `${owner}/.github`);
  policy ??= NO_POLICY_FILE;
  cache?.policies.set(`${owner}/${name}`, policy);
  return { repository, policy };
}
