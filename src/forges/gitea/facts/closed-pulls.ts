import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { cacheEntry, trimCache, writeWhole } from "../../git/cache-folder.ts";
import { call, readPage, readPages, unless, type Connection } from "../client.ts";
import { notesIn } from "./notes.ts";
import { branchOf, parsed, PullReply, readReviewRows } from "./replies.ts";

const CLOSED = { state: "closed", sort: "recentupdate" } as const;

/** Enough to reach one that has not changed since the last read, as a rule. */
const FIRST_PAGE = { page: 1, limit: 5 };

const ClosedPull = z.object({
  number: z.number(),
  /** Every name that its branch has had. Renaming a branch renames it in unmerged pull requests, closed ones too. */
  branches: z.array(z.string()),
  /** The id of the repository that has the branch. */
  source: z.number(),
  /** Its last head. A read of the pull request alone gives the branch's present tip in its place. */
  head: z.string(),
  base: z.string(),
  closedAt: z.number(),
  updatedAt: z.number(),
  merged: z.boolean(),
  mergeCommit: z.optional(z.string()),
});
export type ClosedPull = z.infer<typeof ClosedPull>;

/** It has every pull request that was closed and last updated before `until`. */
const Index = z.object({ until: z.number(), pulls: z.array(ClosedPull) });
type Index = z.infer<typeof Index>;

/** By file. */
const indexes = new LRUCache<string, Promise<Index>>({ max: 100 });

async function closedPullOf(connection: Connection, reply: PullReply, old?: ClosedPull): Promise<ClosedPull> {
  const { number, merged, updated_at: updatedAt, merge_commit_sha: mergeCommit } = reply;
  const isRead = merged || old?.updatedAt === updatedAt;
  const rows = isRead ? [] : ((await unless(["missing"], readReviewRows(connection, number))) ?? []);
  // Anyone's note will do, since a further name only makes a pull request worth a look.
  const noted = rows.flatMap((row) => notesIn([row], row.user)).map(({ branch }) => branch);
  return {
    number,
    branches: [...new Set([...(old?.branches ?? []), ...noted, branchOf(reply)])],
    source: reply.head.repo_id,
    head: reply.head.sha,
    base: reply.base.label,
    closedAt: reply.merged_at ?? reply.closed_at ?? updatedAt,
    updatedAt,
    merged,
    ...(mergeCommit && { mergeCommit }),
  };
}

/** An index with what has changed since, or the same one when nothing has. */
async function caughtUp(connection: Connection, index: Index, first: PullReply[], total = Infinity): Promise<Index> {
  const pulls = new Map(index.pulls.map((pull) => [pull.number, pull]));
  let changed = false;
  /** Gives true once the list has come to what the index had. */
  async function take(replies: PullReply[]): Promise<boolean> {
    for (const pull of await Promise.all(replies.map((one) => closedPullOf(connection, one, pulls.get(one.number))))) {
      changed ||= !isDeepStrictEqual(pull, pulls.get(pull.number));
      pulls.set(pull.number, pull);
    }
    return replies.some(({ updated_at: at }) => at < index.until);
  }
  if (!(await take(first)) && first.length < total) {
    const pages = readPages(PullReply, (page) => call(connection, "GET", "/pulls", { query: { ...CLOSED, ...page } }));
    for await (const replies of pages) if (await take(replies)) break;
  }
  if (!changed) return index;
  const until = Math.max(index.until, first[0]?.updated_at ?? 0);
  return { until, pulls: [...pulls.values()].sort((one, other) => other.number - one.number) };
}

async function load(file: string): Promise<Index> {
  return parsed(Index, await readFile(file, "utf8").catch(() => "")) ?? { until: 0, pulls: [] };
}

/**
 * Every pull request that has been closed or merged, newest first. Some may have been reopened or deleted since. Gitea
 * can't list them by branch, so they are kept in the cache, and one call finds what has changed.
 */
export async function readClosedPulls(connection: Connection): Promise<ClosedPull[]> {
  const query = { ...CLOSED, ...FIRST_PAGE };
  const { items, total } = await readPage(PullReply, call(connection, "GET", "/pulls", { query }));
  const repository = items[0]?.base.repo;
  if (!repository) return [];
  const file = join(cacheEntry(`pulls ${connection.url} ${repository.id} ${repository.created_at}`), "closed.json");
  const known = indexes.get(file) ?? load(file);
  const next = known.then(async (index) => {
    const now = await caughtUp(connection, index, items, total);
    if (now !== index)
      await Promise.allSettled([writeWhole(file, JSON.stringify(now)).then(() => trimCache(dirname(file)))]);
    return now;
  });
  const kept = next.catch(() => known);
  indexes.set(file, kept);
  return (await next).pulls;
}

/** A branch's other pull requests that landed, or that came from the same repository. */
export function earlierAmong(
  closed: ClosedPull[],
  number: number | undefined,
  branch: string,
  source: number,
): ClosedPull[] {
  return closed.filter(
    (one) => one.number !== number && one.branches.includes(branch) && (one.merged || one.source === source),
  );
}
