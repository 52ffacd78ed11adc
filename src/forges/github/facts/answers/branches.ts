import { notShown } from "../../api/failures.ts";
import { isDenial, PAGE_INFO, queryRepository, wholeList, type Page } from "../../api/query.ts";
import { rest, unlessHidden } from "../../api/rest.ts";
import { onPull, variable } from "../../api/selection.ts";
import type { Answerers, Tools } from "../fact-source.ts";
import { readActivity } from "../../branch-log.ts";

interface MergedNode {
  number: number;
  isCrossRepository: boolean;
  baseRefName: string;
  headRefOid: string;
  mergedAt: string;
}

async function commitsOf({ lookUp }: Tools, number: number): Promise<string[]> {
  const nodes = await wholeList(async (range) => {
    const field = onPull(number, `commits(${range}) { ${PAGE_INFO} nodes { commit { oid } } }`);
    return (await lookUp<{ commits: Page<{ commit: { oid: string } }> }>(field))?.commits;
  });
  if (!nodes) throw notShown(number);
  return nodes.map(({ commit }) => commit.oid);
}

/** Questions about where branches stand and have stood, and what they and the repository were called. */
export const BRANCH_ANSWERS: Answerers<"branch-tip" | "merged-from" | "renamed-to" | "redirects-here"> = {
  async "branch-tip"({ lookUp }, { branch }) {
    const field = `ref(qualifiedName: ${variable(`refs/heads/${branch}`)}) { target { oid } }`;
    return { known: (await lookUp<{ target: { oid: string } }>(field))?.target.oid ?? null };
  },

  async "renamed-to"({ connection, lookUp }, { branch }) {
    const now = (await unlessHidden(rest(connection, "GET /branches/{branch}", { branch }), [404]))?.name;
    if (now === undefined || now === branch) return { known: null };
    if (branch !== "master") return { known: now };
    // GitHub redirects a missing `master` to the default branch even where there never was one.
    const [log, pulls] = await Promise.all([
      readActivity(connection, { branch, since: Infinity }),
      lookUp<{ totalCount: number }>(`pullRequests(baseRefName: "master") { totalCount }`),
    ]);
    return { known: log?.length || pulls?.totalCount ? now : null };
  },

  async "redirects-here"({ connection }, { owner = connection.owner, name }) {
    type Reply = { id: string; old: { id: string } | null };
    const beside = `old: repository(owner: ${variable(owner)}, name: ${variable(name)}) { id }`;
    const { id, old } = await queryRepository<Reply>(connection, "IsRedirected", "id", { beside, tolerate: isDenial });
    return { known: old?.id === id };
  },

  /** Only the newest are read. One that is missed can cause a refusal, and never a pass. */
  async "merged-from"(tools, { branch }) {
    const merged = await tools.lookUp<{ nodes: MergedNode[] }>(
      `pullRequests(first: 100, states: MERGED, headRefName: ${variable(branch)},
        orderBy: { field: CREATED_AT, direction: DESC }) { nodes { number isCrossRepository baseRefName headRefOid mergedAt } }`,
    );
    const pulls = (merged?.nodes ?? [])
      .filter(({ isCrossRepository }) => !isCrossRepository)
      .map(async ({ number, baseRefName: into, headRefOid: head, mergedAt }) => {
        return { number, into, head, mergedAt: Date.parse(mergedAt), commits: await commitsOf(tools, number) };
      });
    return { known: await Promise.all(pulls) };
  },
};
