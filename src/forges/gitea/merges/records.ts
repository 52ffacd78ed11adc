import PQueue from "p-queue";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import type { Merge } from "../../../model/merge.ts";
import type { RecordedMerge, Records } from "../../../platform/records.ts";
import { renderMergedCheck } from "../../../report/merged-check.ts";
import { inRepository, PAGE_SIZE, readPage, type Connection } from "../client.ts";
import { readPullReply } from "../facts/reads.ts";
import { PullReply } from "../facts/replies.ts";
import { readStatuses } from "../facts/results.ts";
import { ASK_MARK } from "./asks.ts";
import { postStatus, pullPage, showComment } from "./posts.ts";
import { readMerge, readPullResults } from "./read-merge.ts";

const MERGED_CONTEXT = "ordergate merged";
const UNVERIFIED_MARK = "<!-- ordergate:merged-unverified -->";

const RECENT_MERGES = 30;
const BADGE_PAGES = 4;
const READ_AT_ONCE = 5;

/** The gate's own statuses. The record of a merge is the status `ordergate merged` on its commit. */
export function createRecords(connection: Connection, gate: Login): Records {
  const { api } = connection;

  async function listPulls(query: {
    state: "all" | "closed";
    sort?: "recentclose";
    page?: number;
    limit: number;
  }): ReturnType<typeof readPage<PullReply>> {
    return readPage(PullReply, api.GET("/repos/{owner}/{repo}/pulls", inRepository(connection, {}, query)));
  }

  async function recordedOn(commit: string | null | undefined): Promise<number[]> {
    const statuses = commit ? await readStatuses(connection, commit, MERGED_CONTEXT) : [];
    const own = statuses?.filter(({ creator }) => sameAccount(creator, gate)) ?? [];
    return own.map(({ target_url: page }) => Number(page.split("/").at(-1)));
  }

  const mergeOf = async (number: number): Promise<Merge | undefined> =>
    (await readMerge(connection, number, gate))?.merge;

  async function eachOf<T>(pulls: PullReply[], readOne: (pull: PullReply) => Promise<T | undefined>): Promise<T[]> {
    const all = await new PQueue({ concurrency: READ_AT_ONCE }).addAll(pulls.map((pull) => () => readOne(pull)));
    return all.filter((one) => one !== undefined);
  }

  return {
    async merge(number) {
      const merge = await mergeOf(number);
      return merge && { ...merge, recorded: await recordedOn(merge.commit) };
    },

    async recentMerges() {
      const { items } = await listPulls({ state: "closed", sort: "recentclose", limit: RECENT_MERGES });
      return eachOf<RecordedMerge>(
        items.filter(({ merged }) => merged),
        async ({ number, merge_commit_sha: commit }) => {
          const recorded = await recordedOn(commit);
          const merge = recorded.includes(number) ? undefined : await mergeOf(number);
          return merge && { ...merge, recorded };
        },
      );
    },

    async write(merge, options) {
      const { number, commit } = merge;
      const { conclusion, title: description, summary } = renderMergedCheck(merge, {}, options);
      if (options.mayWrite && !(await options.mayWrite())) return false;
      const state = conclusion === "failure" ? "failure" : "success";
      // A merge whose answer was lost leaves the word that it was not made.
      await showComment(connection, { number, gate, mark: ASK_MARK });
      // Few look at a merge commit's statuses. The comment goes first, since the status marks the work as done.
      if (state === "failure") await showComment(connection, { number, gate, mark: UNVERIFIED_MARK }, summary);
      await postStatus(connection, commit, {
        context: MERGED_CONTEXT,
        state,
        description,
        target_url: pullPage(connection, number),
      });
      return true;
    },

    async repository() {
      // A server can hide even its public repositories, so only what it shows without the token is public.
      const asAnyone = { ...inRepository(connection, {}, { limit: 1 }), headers: { authorization: null } };
      const [shown, { items }] = await Promise.all([
        readPage(PullReply, api.GET("/repos/{owner}/{repo}/pulls", asAnyone)).catch(() => undefined),
        listPulls({ state: "all", limit: 1 }),
      ]);
      return { isPrivate: !shown, newestPull: items[0]?.number ?? 0 };
    },

    async pull(number) {
      const pull = await readPullReply(connection, number);
      if (!pull) return undefined;
      const closed = pull.state === "closed" && !pull.merged;
      return { ...(await readPullResults(connection, pull, gate)), closed, mergedAt: pull.merged_at ?? undefined };
    },

    async lastMerges(count, since) {
      const closed: PullReply[] = [];
      for (let page = 1; page <= BADGE_PAGES; page++) {
        const { items, total = Infinity } = await listPulls({
          state: "closed",
          sort: "recentclose",
          page,
          limit: PAGE_SIZE,
        });
        closed.push(...items);
        const merged = closed.filter(({ merged_at: at }) => at && at >= since);
        const isPast = items.some(({ closed_at: at }) => at && at < since);
        if (merged.length >= count || closed.length >= total || isPast) {
          return eachOf(merged.slice(0, count), ({ number }) => mergeOf(number));
        }
      }
      return undefined;
    },
  };
}
