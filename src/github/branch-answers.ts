import type { Move } from "../gate/question.ts";
import type { Answerers, Tools } from "./answerer.ts";
import { PAGE_INFO, wholeList, type Page } from "./query.ts";
import { unlessHidden } from "./unless-hidden.ts";

const MAX_ACTIVITY_PAGES = 10;
const NO_LOG = { unknowable: "the branch's activity can't be read" };

interface MergedNode {
  number: number;
  isCrossRepository: boolean;
  baseRefName: string;
  headRefOid: string;
  mergedAt: string;
}

function oidOrNone(oid: string): string | undefined {
  return /^0+$/.test(oid) ? undefined : oid;
}

async function homeOf({ connection, lookUp }: Tools, fork: number | undefined): Promise<string[] | undefined> {
  if (fork === undefined) return [connection.owner, connection.name];
  const pull = await lookUp<{ headRepository: { nameWithOwner: string } | null }>(
    ({ of }) => `pullRequest(number: ${of(fork, "Int!")}) { headRepository { nameWithOwner } }`,
  );
  return pull?.headRepository?.nameWithOwner.split("/");
}

async function commitsOf({ lookUp }: Tools, number: number): Promise<string[]> {
  const read = async (after: string | null): Promise<Page<{ commit: { oid: string } }>> => {
    const pull = await lookUp<{ commits: Page<{ commit: { oid: string } }> }>(
      ({ of }) => `pullRequest(number: ${of(number, "Int!")}) {
        commits(first: 100, after: ${of(after, "String")}) { ${PAGE_INFO} nodes { commit { oid } } } }`,
    );
    if (!pull) throw new Error(`GitHub doesn't show pull request #${number}.`);
    return pull.commits;
  };
  return ((await wholeList(await read(null), read)) ?? []).map(({ commit }) => commit.oid);
}

/** Questions about where branches stand and have stood. */
export const BRANCH_ANSWERS: Answerers<"moves" | "branch-tip" | "merged-from"> = {
  async moves(tools, { branch, since, fork }) {
    const [owner, repo] = (await homeOf(tools, fork)) ?? [];
    if (owner === undefined || repo === undefined) return NO_LOG;
    const moves: Move[] = [];
    let after: string | undefined;
    for (let page = 0; page < MAX_ACTIVITY_PAGES; page++) {
      const parameters = { owner, repo, ref: `refs/heads/${branch}`, direction: "desc" as const, per_page: 100, after };
      const reply = await unlessHidden(
        tools.connection.octokit.request("GET /repos/{owner}/{repo}/activity", parameters),
        [403, 404],
      );
      if (!reply) return NO_LOG;
      for (const activity of reply.data) {
        const at = Date.parse(activity.timestamp);
        moves.push({ at, before: oidOrNone(activity.before), after: oidOrNone(activity.after) });
        if (at < since) return { known: moves.reverse() };
      }
      const next = /<([^>]+)>; rel="next"/.exec(reply.headers.link ?? "")?.[1];
      if (next === undefined) return { known: moves.reverse() };
      after = new URL(next).searchParams.get("after") ?? undefined;
    }
    return NO_LOG;
  },

  async "branch-tip"({ lookUp }, { branch }) {
    const ref = await lookUp<{ target: { oid: string } }>(
      ({ of }) => `ref(qualifiedName: ${of(`refs/heads/${branch}`)}) { target { oid } }`,
    );
    return { known: ref?.target.oid ?? null };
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
