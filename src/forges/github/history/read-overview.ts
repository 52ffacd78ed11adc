import type { File } from "../../../model/facts.ts";
import type { Overview } from "../../../platform/history.ts";
import type { Connection } from "../api/connection.ts";
import { isDenial, query, repositoryOf } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { GITHUB } from "../conventions.ts";
import { FILE_FIELDS, fileOf, type FileNode } from "../graphql/file.ts";
import { BRANCH_COMMIT_FIELDS, branchCommitOf, type BranchCommitNode } from "./branch-commit.ts";

const PATHS = GITHUB.policyPaths.flat();

const FILES = PATHS.map((path, index) => `file${index}: file(path: "${path}") { ${FILE_FIELDS} }`).join(" ");

const VERSIONS = PATHS.map(
  (path, index) => `history${index}: history(first: 100, path: "${path}") { nodes { committedDate ${FILES} } }`,
).join(" ");

type VersionNode = { committedDate: string } & Record<`file${number}`, FileNode | null>;

interface Reply {
  repository: { name: string; defaultBranchRef: { name: string; target: BranchCommitNode } | null } | null;
  fallback: {
    isPrivate: boolean;
    defaultBranchRef: { target: Record<string, { nodes: VersionNode[] }> } | null;
  } | null;
}

export async function readOverview(connection: Connection): Promise<Overview> {
  const text = new Variables().query(
    "Overview",
    `name defaultBranchRef { name target { ... on Commit { ${BRANCH_COMMIT_FIELDS} } } }`,
    `fallback: repository(owner: $owner, name: ".github") {
      isPrivate defaultBranchRef { target { ... on Commit { ${VERSIONS} } } } }`,
  );
  // Only a private repository is denied, and a private one's policy is never in force.
  const data = await query<Reply>(connection, text, {}, (error) => isDenial(error) && error.path?.[0] === "fallback");
  const { name, defaultBranchRef: branch } = repositoryOf(connection, data);
  const { owner } = connection;
  const histories = data.fallback?.isPrivate === false ? data.fallback.defaultBranchRef?.target : undefined;
  const versions = [];
  for (const node of Object.values(histories ?? {}).flatMap(({ nodes }) => nodes)) {
    const files: Record<string, File | null> = {};
    for (const [index, path] of PATHS.entries()) {
      files[path] = await fileOf({ ...connection, name: ".github" }, node[`file${index}`]);
    }
    versions.push({ at: Date.parse(node.committedDate), files });
  }
  return {
    owner,
    name,
    defaultBranch: branch ? { name: branch.name, tip: branchCommitOf(branch.target) } : undefined,
    ownerPolicy: { repository: `${owner}/.github`, versions: versions.sort((one, other) => other.at - one.at) },
  };
}
