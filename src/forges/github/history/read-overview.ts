import type { Overview } from "../../../platform/history.ts";
import type { Connection } from "../api/connection.ts";
import { isDenial, queryRepository } from "../api/query.ts";
import { atPaths, byPath, type AtPaths } from "../api/selection.ts";
import { POLICY_PATHS } from "../conventions.ts";
import { FILE_FIELDS, filesOf, type FileNode } from "../graphql/file.ts";
import { BRANCH_COMMIT_FIELDS, branchCommitOf, type BranchCommitNode } from "./branch-commit.ts";

const VERSION_FIELDS = `committedDate ${atPaths("file", POLICY_PATHS, FILE_FIELDS)}`;

const VERSIONS = POLICY_PATHS.map(
  (path, index) => `history${index}: history(first: 100, path: "${path}") { nodes { ${VERSION_FIELDS} } }`,
).join(" ");

type VersionNode = { committedDate: string } & AtPaths<"file", FileNode>;

interface Reply {
  name: string;
  defaultBranchRef: { name: string; target: BranchCommitNode } | null;
  fallback: {
    isPrivate: boolean;
    defaultBranchRef: { target: Record<string, { nodes: VersionNode[] }> } | null;
  } | null;
}

export async function readOverview(connection: Connection): Promise<Overview> {
  const fields = `name defaultBranchRef { name target { ... on Commit { ${BRANCH_COMMIT_FIELDS} } } }`;
  const reply = await queryRepository<Reply>(connection, "Overview", fields, {
    beside: `fallback: repository(owner: $owner, name: ".github") {
      isPrivate defaultBranchRef { target { ... on Commit { ${VERSIONS} } } } }`,
    // Only a private repository is denied, and a private one's policy is never in force.
    tolerate: (error) => isDenial(error) && error.path?.[0] === "fallback",
  });
  const { name, defaultBranchRef: branch, fallback } = reply;
  const { owner } = connection;
  const histories = fallback?.isPrivate === false ? fallback.defaultBranchRef?.target : undefined;
  const versions = [];
  for (const node of Object.values(histories ?? {}).flatMap(({ nodes }) => nodes)) {
    const files = await filesOf({ ...connection, name: ".github" }, byPath("file", POLICY_PATHS, node));
    versions.push({ at: Date.parse(node.committedDate), files: Object.fromEntries(files) });
  }
  return {
    owner,
    name,
    defaultBranch: branch ? { name: branch.name, tip: branchCommitOf(branch.target) } : undefined,
    ownerPolicy: { repository: `${owner}/.github`, versions: versions.sort((one, other) => other.at - one.at) },
  };
}
