import PQueue from "p-queue";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import type { Merge } from "../../../model/merge.ts";
import type { Records } from "../../../platform/records.ts";
import { renderMergedCheck } from "../../../report/merged-check.ts";
import { call, readPage, readPages, type Connection } from "../client.ts";
import { PullReply, readPullReply } from "../facts/replies.ts";
import { readStatuses } from "../facts/results.ts";
import { ASK_MARK } from "./asks.ts";
import { postStatus, pullPage, showComment } from "./posts.ts";
import { readMerge, readPullResults } from "./read-merge.ts";

const MERGED_CONTEXT = "ordergate merged";
const UNVERIFIED_MARK = "<!-- ordergate:merged-unverified -->";

const RECENT_MERGES = 30;
/** A badge looks through so many closed pull requests for its merges. */
const MOST_CLOSED = 200;
const READ_AT_ONCE = 5;

/** The gate's own statuses. The record of a merge is the status `ordergate merged` on its commit. */
export function createRecords(connection: Connection, gate: Login): Records {
  const lastClosed = (range: { page: number; limit: number }): ReturnType<typeof call> =>
    call(connection, "GET", "/pulls", { query: { state: "closed", sort: "recentclose", ...range } });

  async function isRecorded({ number, merge_commit_sha: commit }: PullReply): Promise<boolean> {
    const statuses = commit ? await readStatuses(connection, commit, MERGED_CONTEXT) : [];
    return !!statuses?.some(
      ({ creator, target_url: page }) => sameAccount(creator, gate) && page.endsWith(`/${number}`),
    );
  }

  async function readMerges(pulls: PullReply[], leavesOut?: typeof isRecorded): Promise<Merge[]> {
    const reads = pulls.map(
      (pull) => async () => ((await leavesOut?.(pull)) ? undefined : readMerge(connection, pull.number, gate)),
    );
    return (await new PQueue({ concurrency: READ_AT_ONCE }).addAll(reads)).filter((merge) => merge !== undefined);
  }

  async function record(merge: Merge, commit: string, docsUrl: string | undefined): Promise<void> {
    const { number } = merge;
    const { conclusion, title: description, summary } = renderMergedCheck(merge, {}, docsUrl);
    const state = conclusion === "failure" ? "failure" : "success";
    // A merge whose answer was lost leaves the word that it was not made.
    await showComment(connection, { number, gate, mark: ASK_MARK });
    // Few look at a merge commit's statuses. The comment goes first, since the status marks the work as done.
    if (state === "failure") await showComment(connection, { number, gate, mark: UNVERIFIED_MARK }, summary);
    const target_url = pullPage(connection, number);
    await postStatus(connection, commit, { context: MERGED_CONTEXT, state, description, target_url });
  }

  return {
    async merge(number) {
      const merge = await readMerge(connection, number, gate);
      const commit = merge?.commit;
      if (!merge || !commit) return undefined;
      return (await isRecorded(merge.reply))
        ? { merge }
        : { merge, record: ({ docsUrl }) => record(merge, commit, docsUrl) };
    },

    async recentMerges() {
      const closed = (await readPage(PullReply, lastClosed({ page: 1, limit: RECENT_MERGES }))).items;
      return readMerges(
        closed.filter(({ merged }) => merged),
        isRecorded,
      );
    },

    async repository() {
      // A server can hide even its public repositories, so only what it shows without the token is public.
      const { api, owner, name: repo } = connection;
      const query = { state: "all", limit: 1 } as const;
      const asAnyone = { params: { path: { owner, repo }, query }, headers: { authorization: null } };
      const [shown, { items }] = await Promise.all([
        readPage(PullReply, api.GET("/repos/{owner}/{repo}/pulls", asAnyone)).catch(() => undefined),
        readPage(PullReply, call(connection, "GET", "/pulls", { query })),
      ]);
      return { isPrivate: !shown, newestPull: items[0]?.number ?? 0 };
    },

    async pull(number) {
      const pull = await readPullReply(connection, number);
      if (!pull) return undefined;
      const closed = pull.state === "closed" && !pull.merged;
      return { ...(await readPullResults(connection, pull, gate)), closed, at: pull.merged_at ?? undefined };
    },

    async lastMerges(count, since) {
      const merged: PullReply[] = [];
      let seen = 0;
      for await (const page of readPages(PullReply, lastClosed)) {
        merged.push(...page.filter(({ merged_at: at }) => at && at >= since));
        if (merged.length >= count || page.some(({ closed_at: at }) => at && at < since)) break;
        if ((seen += page.length) >= MOST_CLOSED) return undefined;
      }
      return readMerges(merged.slice(0, count));
    },
  };
}
