import type { OpenRead, OpenWork } from "../../platform/pulls.ts";
import { placePaths } from "../../policy/order-paths.ts";
import type { Connection } from "./api/client.ts";
import { notFound } from "./api/failures.ts";
import { PAGE_INFO, PAGE_SIZE, query, queryField, rangeOf, wholeList, type Page } from "./api/query.ts";
import { variable } from "./api/selection.ts";
import { inBulk } from "./api/bulk.ts";
import { GITHUB } from "./conventions.ts";
import { createFactSource } from "./facts/fact-source.ts";
import { manyPullsReader } from "./facts/read-many-pulls.ts";
import { queryWithPolicy } from "./graphql/policy.ts";
import { HEAD_FIELDS, openPullOf, type HeadNode } from "./results/read.ts";
import { reviewedAtHand } from "./reviewed/answer.ts";

type ListedNode = HeadNode & { commits: { totalCount: number } };

function listField(range: string): string {
  return `pullRequests(${range}, states: OPEN) { ${PAGE_INFO} nodes { ${HEAD_FIELDS} commits { totalCount } } }`;
}

/** The list comes with the policy, since the order's places depend on both. */
async function readPulls(direct: Connection): ReturnType<OpenWork["pulls"]> {
  const { connection, lookUp } = inBulk(direct);
  type Reply = { pullRequests: Page<ListedNode> };
  const { repository: reply, policy } = await queryWithPolicy<Reply>(
    connection,
    "OpenWork",
    listField(rangeOf(PAGE_SIZE, null)),
  );
  const listed = await wholeList(
    (range) => queryField<Page<ListedNode>>(connection, "OpenWork", listField(range)),
    reply.pullRequests,
  );
  if (!listed) throw new Error("There are more than 10,000 open pull requests.");
  const repository = { owner: connection.owner, name: reply.name, defaultBranch: reply.defaultBranchRef?.name ?? "" };
  const readPull = manyPullsReader(connection, lookUp);

  async function read(open: ReturnType<typeof openPullOf>, commitCount: number, mayFollow = true): Promise<OpenRead> {
    const { branch = "" } = open;
    const found = await readPull({ ...open, branch, commitCount }, placePaths(policy, branch));
    if ("unreadable" in found) return { pull: open, ...found };
    const { pull, answers } = found;
    if (pull.head.oid === open.head && pull.head.branch === branch) {
      const all = { ...answers, ...reviewedAtHand(pull, answers) };
      return { facts: { conventions: GITHUB, repository, policy, pull, answers: all } };
    }
    const moved = { ...open, head: pull.head.oid, branch: pull.head.branch };
    return mayFollow ? read(moved, pull.commits.length, false) : { pull: moved, unreadable: "its head keeps moving" };
  }
  const reads = await Promise.all(listed.map((node) => read(openPullOf(node), node.commits.totalCount)));
  return { reads, source: createFactSource(connection) };
}

async function listRepositories(connection: Connection): Promise<string[]> {
  type Node = { name: string; isArchived: boolean; pullRequests: { totalCount: number } };
  const nodes = await wholeList(async (range) => {
    const selection = `repositoryOwner(login: ${variable(connection.owner)}) { repositories(${range}, ownerAffiliations: [OWNER]) {
      ${PAGE_INFO} nodes { name isArchived pullRequests(states: OPEN) { totalCount } } } }`;
    type Reply = { repositoryOwner: { repositories: Page<Node> } | null };
    const { repositoryOwner } = await query<Reply>(connection, "Repositories", selection);
    if (!repositoryOwner) throw notFound(`There is no organization or user ${connection.owner}.`);
    return repositoryOwner.repositories;
  });
  if (!nodes) throw new Error("There are more than 10,000 repositories.");
  return nodes
    .filter(({ isArchived, pullRequests }) => !isArchived && pullRequests.totalCount > 0)
    .map(({ name }) => name);
}

export function createOpenWork(connection: Connection): OpenWork {
  return { pulls: () => readPulls(connection), repositories: () => listRepositories(connection) };
}
