import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { cacheEntry, trimCache, writeWhole } from "../../git/cache-folder.ts";
import { call, PAGE_SIZE, readPage, unless, type Connection } from "../client.ts";
import { notesIn } from "./notes.ts";
import { readReviewRows } from "./reads.ts";
import { branchOf, parsed, PullReply } from "./replies.ts";

/** Enough to reach one that has not changed since the last read, as a rule. */
const FIRST_PAGE = 5;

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

/** Anyone's note will do, since a further name only makes a pull request worth a look. */
async function notedNames(connection: Connection, { number }: PullReply): Promise<string[]> {
  const rows = (await unless(["missing"], readReviewRows(connection, number))) ?? [];
  return rows.flatMap((row) => notesIn([row], row.user)).map(({ branch }) => branch);
}

async function closedPullOf(connection: Connection, reply: PullReply, old?: ClosedPull): Promise<ClosedPull> {
  const isRead = reply.merged || old?.updatedAt === reply.updated_at;
  const names = isRead ? (old?.branches ?? []) : await notedNames(connection, reply);
  return {
    number: reply.number,
    branches: [...new Set([...names, branchOf(reply)])],
    source: reply.head.repo_id,
    head: reply.head.sha,
    base: reply.base.label,
    closedAt: reply.merged_at ?? reply.closed_at ?? reply.updated_at,
    updatedAt: reply.updated_at,
    merged: reply.merged,
    mergeCommit: reply.merge_commit_sha ?? undefined,
  };
}

function listPage(
  connection: Connection,
  page: number,
  limit: number,
): Promise<{ items: PullReply[]; total?: number }> {
  const query = { state: "closed", sort: "recentupdate", page, limit } as const;
  return readPage(PullReply, call(connection, "GET", "/pulls", { query }));
}

async function load(file: string): Promise<Index> {
  return parsed(Index, await readFile(file, "utf8").catch(() => "")) ?? { until: 0, pulls: [] };
}

async function save(file: string, index: Index): Promise<void> {
  await writeWhole(file, JSON.stringify(index));
  await trimCache(dirname(file));
}

/** An index with what has changed since, or the same one when nothing has. */
async function caughtUp(connection: Connection, index: Index, first: PullReply[], total = Infinity): Promise<Index> {
  const pulls = new Map(index.pulls.map((pull) => [pull.number, pull]));
  let changed = false;
  /** Gives true once the list has come to what the index had. */
  async function take(replies: PullReply[]): Promise<boolean> {
    for (const pull of await Promise.all(replies.map((one) => closedPullOf(connection, one, pulls.get(one.number))))) {
      changed ||= JSON.stringify(pull) !== JSON.stringify(pulls.get(pull.number));
      pulls.set(pull.number, pull);
    }
    return (replies.at(-1)?.updated_at ?? -1) < index.until;
  }
  for (let page = 1, done = (await take(first)) || first.length >= total; !done; page++) {
    done = await take((await listPage(connection, page, PAGE_SIZE)).items);
  }
  if (!changed) return index;
  const until = Math.max(index.until, first[0]?.updated_at ?? 0);
  return { until, pulls: [...pulls.values()].sort((one, other) => other.number - one.number) };
}

/**
 * Every pull request that has been closed or merged, newest first. Some may have been reopened or deleted since. Gitea
 * can't list them by branch, so they are kept in the cache, and one call finds what has changed.
 */
export async function readClosedPulls(connection: Connection): Promise<ClosedPull[]> {
  const { items, total } = await listPage(connection, 1, FIRST_PAGE);
  const repository = items[0]?.base.repo;
  if (!repository) return [];
  const file = join(cacheEntry(`pulls ${connection.url} ${repository.id} ${repository.created_at}`), "closed.json");
  const known = indexes.get(file) ?? load(file);
  const next = known.then(async (index) => {
    const now = await caughtUp(connection, index, items, total);
    if (now !== index) await save(file, now).catch(() => undefined);
    return now;
  });
  indexes.set(
    file,
    next.catch(() => known),
  );
  return (await next).pulls;
}
