import { isDenial, PAGE_INFO, query, repositoryOf, wholeList, type Page } from "../../api/query.ts";
import { unlessHidden } from "../../api/failures.ts";
import type { Answerers, Tools } from "./answerer.ts";
import { readActivity } from "../read-activity.ts";

interface MergedNode {
  number: number;
  isCrossRepository: boolean;
  baseRefName: string;
  headRefOid: string;
  mergedAt: string;
}

async function commitsOf({ lookUp }: Tools, number: number): Promise<string[]> {
  const nodes = await wholeList(undefined, async (after, size) => {
    const pull = await lookUp<{ commits: Page<{ commit: { oid: string } }> }>(
      ({ of }) => `pullRequest(number: ${of(number, "Int!")}) {
        commits(first: ${size}, after: ${of(after, "String")}) { ${PAGE_INFO} nodes { commit { oid } } } }`,
    );
    return pull?.commits;
  });
  if (!nodes) throw new Error(`GitHub doesn't show pull request #${number}.`);
  return nodes.map(({ commit }) => commit.oid);
}

const IS_REDIRECTED = `query IsRedirected($owner: String!, $name: String!, $oldOwner: String!, $oldName: String!) {
  repository(owner: $owner, name: $name) { id } old: repository(owner: $oldOwner, name: $oldName) { id } }`;

/** Questions about where branches stand and have stood, and what they and the repository were called. */
export const BRANCH_ANSWERS: Answerers<"branch-tip" | "merged-from" | "renamed-to" | "redirects-here"> = {
  async "branch-tip"({ lookUp }, { branch }) {
    const ref = await lookUp<{ target: { oid: string } }>(
      ({ of }) => `ref(qualifiedName: ${of(`refs/heads/${branch}`)}) { target { oid } }`,
    );
    return { known: ref?.target.oid ?? null };
  },

  async "renamed-to"({ connection, lookUp }, { branch }) {
    const { octokit, owner, name: repo } = connection;
    const request = octokit.request("GET /repos/{owner}/{repo}/branches/{branch}", { owner, repo, branch });
    const now = (await unlessHidden(request, [404]))?.data.name;
    if (now === undefined || now === branch) return { known: null };
    if (branch !== "master") return { known: now };
    // GitHub redirects a missing `master` to the default branch even where there never was one.
    const [log, pulls] = await Promise.all([
      readActivity(connection, { branch, since: Infinity }),
      lookUp<{ totalCount: number }>(() => `pullRequests(baseRefName: "master") { totalCount }`),
    ]);
    return { known: log?.length || pulls?.totalCount ? now : null };
  },

  async "redirects-here"({ connection }, { owner: oldOwner = connection.owner, name: oldName }) {
    type Reply = Record<"repository" | "old", { id: string } | null>;
    const reply = await query<Reply>(connection, IS_REDIRECTED, { oldOwner, oldName }, isDenial);
    return { known: reply.old?.id === repositoryOf(connection, reply).id };
  },

  /** Only the newest are read. One that is missed can cause a refusal, and never a pass. */
  async "merged-from"(tools, { branch }) {
    const merged = await tools.lookUp<{ nodes: MergedNode[] }>(
      ({
        of,
      }) => `pullRequests(first: 100, states: MERGED, headRefName: ${of(branch)}, orderBy: { field: CREATED_AT, direction: DESC }) {
        nodes { number isCrossRepository baseRefName headRefOid mergedAt } }`,
    );
    const pulls = (merged?.nodes ?? [])
      .filter(({ isCrossRepository }) => !isCrossRepository)
      .map(async ({ number, baseRefName: into, headRefOid: head, mergedAt }) => {
        return { number, into, head, mergedAt: Date.parse(mergedAt), commits: await commitsOf(tools, number) };
      });
    return { known: await Promise.all(pulls) };
  },
};
