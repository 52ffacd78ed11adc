import type { Overview } from "../../../platform/history.ts";
import { policyFacts } from "../../../policy/policy-facts.ts";
import { POLICY_PATH } from "../../../model/policy.ts";
import type { Connection } from "../api/connection.ts";
import { isDenial, query, repositoryOf } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { FILE_FIELDS, fileOf, type FileNode } from "../nodes/blob-node.ts";
import { BROUGHT_BY_FIELDS, LINE_FIELDS, lineCommitOf, type LineNode } from "./line-node.ts";

interface Reply {
  repository: { name: string; defaultBranchRef: { name: string; target: LineNode } | null } | null;
  fallback: {
    isPrivate: boolean;
    defaultBranchRef: { target: { history: { nodes: { committedDate: string; file: FileNode | null }[] } } } | null;
  } | null;
}

export async function readOverview(connection: Connection): Promise<Overview> {
  const text = new Variables().query(
    "Overview",
    `name defaultBranchRef { name target { ... on Commit { ${LINE_FIELDS} ${BROUGHT_BY_FIELDS} } } }`,
    `fallback: repository(owner: $owner, name: ".github") { isPrivate defaultBranchRef { target { ... on Commit {
      history(first: 100, path: "${POLICY_PATH}") { nodes { committedDate file(path: "${POLICY_PATH}") { ${FILE_FIELDS} } } } } } } }`,
  );
  // Only a private repository is denied, and a private one's policy is never in force.
  const data = await query<Reply>(connection, text, {}, (error) => isDenial(error) && error.path?.[0] === "fallback");
  const { name, defaultBranchRef: branch } = repositoryOf(connection, data);
  const { owner } = connection;
  const versions = data.fallback?.isPrivate === false ? data.fallback.defaultBranchRef?.target.history.nodes : [];
  const ownerPolicies = (versions ?? []).map(async ({ committedDate, file: node }) => {
    const file = await fileOf({ ...connection, name: ".github" }, node);
    return { at: Date.parse(committedDate), policy: file ? policyFacts(file, owner) : undefined };
  });
  return {
    owner,
    name,
    defaultBranch: branch ? { name: branch.name, tip: lineCommitOf(branch.target) } : undefined,
    ownerPolicies: await Promise.all(ownerPolicies),
  };
}
