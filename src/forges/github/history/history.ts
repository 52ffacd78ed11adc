import type { Time } from "../../../model/facts.ts";
import type { Merge } from "../../../model/merge.ts";
import type { History, ListedMerge, Past, Push, ReadHistory } from "../../../platform/history.ts";
import type { PlatformOptions } from "../../../platform/platform.ts";
import type { Connection } from "../api/client.ts";
import type { LookUp } from "../api/look-up.ts";
import { isDenial, queryRepository } from "../api/query.ts";
import { unlessHidden } from "../api/rest.ts";
import { atPaths, byPath, onCommit, type AtPaths } from "../api/selection.ts";
import { inBulk } from "../api/bulk.ts";
import { POLICY_PATHS } from "../conventions.ts";
import { createFactSource } from "../facts/fact-source.ts";
import { readActivity } from "../branch-log.ts";
import { manyPullsReader } from "../facts/read-many-pulls.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "../graphql/account.ts";
import { FILE_FIELDS, filesOf, type FileNode } from "../graphql/file.ts";
import { mergedFields, mergeOf, withHeads, type MergedNode } from "../graphql/merged-pull.ts";
import { listMergedPulls } from "../merges/list-merged-pulls.ts";
import { readProtection } from "../protection/rules.ts";
import {
  BRANCH_COMMIT_FIELDS,
  branchCommitOf,
  GATE_FILES,
  LANDED_FIELDS,
  readCommits,
  type BranchCommitNode,
} from "./branch-commit.ts";

/** A repository may have been gated by several hosts in its time, so the results of all are read. */
const ANY_HOST = {};

const EARLIER_COMMITS = 30;

/** Of a commit: the last commits that changed each path, under a numbered alias. */
function changesTo(paths: string[], count: number, fields: string): string {
  const lists = paths.map((path) => `history(first: ${count}, path: "${path}") { nodes { ${fields} } }`);
  return lists.map((list, index) => `path${index}: ${list}`).join(" ");
}

async function readOverview(
  connection: Connection,
): Promise<Pick<History, "owner" | "name" | "branch" | "tip" | "ownerPolicies">> {
  type Versions = Record<string, { nodes: ({ committedDate: string } & AtPaths<"file", FileNode>)[] }>;
  type Reply = {
    name: string;
    trunk: { name: string; target: BranchCommitNode } | null;
    fallback: { isPrivate: boolean; trunk: { target: Versions } | null } | null;
  };
  const onTrunk = (fields: string): string => `trunk: defaultBranchRef { name target { ... on Commit { ${fields} } } }`;
  const changes = changesTo(POLICY_PATHS, 100, `committedDate ${atPaths("file", POLICY_PATHS, FILE_FIELDS)}`);
  const fields = `name ${onTrunk(BRANCH_COMMIT_FIELDS)}`;
  const { name, trunk, fallback } = await queryRepository<Reply>(connection, "Overview", fields, {
    beside: `fallback: repository(owner: $owner, name: ".github") { isPrivate ${onTrunk(changes)} }`,
    // Only a private repository is denied, and a private one's policy is never in force.
    tolerate: (error) => isDenial(error) && error.path?.[0] === "fallback",
  });
  const histories = fallback?.isPrivate === false ? fallback.trunk?.target : undefined;
  const { owner } = connection;
  const versions = [];
  for (const node of Object.values(histories ?? {}).flatMap(({ nodes }) => nodes)) {
    const files = await filesOf({ ...connection, name: ".github" }, byPath("file", POLICY_PATHS, node));
    versions.push({
      repository: `${owner}/.github`,
      at: Date.parse(node.committedDate),
      files: Object.fromEntries(files),
    });
  }
  const ownerPolicies = versions.sort((one, other) => other.at - one.at);
  return {
    owner,
    name,
    branch: trunk?.name ?? "",
    tip: trunk ? branchCommitOf(trunk.target) : undefined,
    ownerPolicies,
  };
}

interface ListedNode extends MergedNode {
  title: string;
  author: ActorNode | null;
  headRefName: string;
  size: { totalCount: number };
  landed: BranchCommitNode | null;
}

/** Where the gate is pinned to an App, that App's word comes first, and another's proves nothing. */
function mergeUnder(node: MergedNode, appId: number | undefined): Merge {
  const merge = mergeOf(node, ANY_HOST);
  if (appId === undefined) return merge;
  const pinned = mergeOf(node, { self: { appId } });
  if (pinned.results.some(({ at }) => at <= merge.at)) return pinned;
  return { ...merge, results: merge.results.map((result) => ({ ...result, forgeable: true })) };
}

async function readMerges(
  connection: Connection,
  branch: string,
  ...[since, onPage]: Parameters<ReadHistory>
): Promise<ListedMerge[]> {
  const fields = `${mergedFields(ANY_HOST)} title author { ${ACTOR_FIELDS} } headRefName
    size: commits { totalCount } landed: mergeCommit { ${LANDED_FIELDS} }`;
  const [{ pulls }, protection] = await Promise.all([
    listMergedPulls<ListedNode>(connection, { fields, since, pageSize: 100, onPage }),
    // A plan or a server that has no rules refuses to list them.
    unlessHidden(readProtection(connection, branch), [403, 404]),
  ]);
  const appId = protection?.requirements.map(({ pin }) => pin).find((pin) => typeof pin === "number");
  return (await withHeads(connection, pulls, ANY_HOST)).map((node) => ({
    ...mergeUnder(node, appId),
    title: node.title,
    author: loginOf(node.author),
    branch: node.headRefName,
    commitCount: node.size.totalCount,
    landed: node.landed ? branchCommitOf(node.landed) : undefined,
  }));
}

/** Each kind is asked for apart, since the merges between them would cost a call for every hundred. */
async function readPushes(connection: Connection, branch: string, since: Time): Promise<Push[] | undefined> {
  const lists = await Promise.all(
    (["push", "force_push", "branch_creation"] as const).map(async (type) => {
      const moves = await readActivity(connection, { branch, since, type });
      return moves?.flatMap(({ after, ...move }) => (after ? [{ ...move, after, forced: type === "force_push" }] : []));
    }),
  );
  return lists.every((list) => list !== undefined) ? lists.flat().sort((one, other) => other.at - one.at) : undefined;
}

async function readPast(lookUp: LookUp, oid: string): Promise<Past> {
  type Reply = Record<`path${number}`, { nodes: unknown[] }> & {
    history: { nodes: { pulls: { nodes: MergedNode[] } | null }[] };
  };
  const fields = `${changesTo(GATE_FILES, 1, "oid")} history(first: ${EARLIER_COMMITS}) { nodes {
    pulls: associatedPullRequests(first: 1) { nodes { ${mergedFields(ANY_HOST)} } } } }`;
  const commit = await lookUp<Reply>(onCommit(oid, fields));
  const nodes = commit?.history.nodes.flatMap(({ pulls }) => pulls?.nodes ?? []) ?? [];
  return {
    hadGateFiles: GATE_FILES.some((_, index) => commit?.[`path${index}`]?.nodes.length),
    merges: nodes.filter(({ mergedAt }) => mergedAt).map((node) => mergeOf(node, ANY_HOST)),
  };
}

export function createHistory(direct: Connection, waitOut?: PlatformOptions["waitOut"]): ReadHistory {
  return async (since, onRead) => {
    const { connection, lookUp } = inBulk(direct, waitOut);
    const overview = await readOverview(connection);
    const { branch, tip } = overview;
    const [merges, pushes] = tip
      ? await Promise.all([readMerges(connection, branch, since, onRead), readPushes(connection, branch, since)])
      : [[]];
    return {
      ...createFactSource(connection),
      ...overview,
      since,
      merges,
      pushes,
      commits: (oid, count) => readCommits(lookUp, oid, count),
      before: (oid) => readPast(lookUp, oid),
      pull: manyPullsReader(connection, lookUp),
    };
  };
}
