import * as z from "zod/mini";
import type { Time } from "../../../model/facts.ts";
import type { Push } from "../../../platform/history.ts";
import type { CachedRepository } from "../../git/cache.ts";
import { isOid } from "../../git/cat-file.ts";
import { mergeBase } from "../../git/history.ts";
import { call, PAGE_SIZE, readPage, unless, type Connection } from "../client.ts";
import { LoginReply, parsed, TimeReply } from "../facts/replies.ts";
import { listOids } from "./branch-commits.ts";

const MAX_PAGES = 2000;

const Activity = z.object({
  id: z.number(),
  op_type: z.string(),
  ref_name: z.string(),
  act_user: LoginReply,
  created: TimeReply,
  content: z.string(),
});
type Activity = z.infer<typeof Activity>;

const Pushed = z.object({ HeadCommit: z.object({ Sha1: z.string() }), CompareURL: z.string() });

type Logged = Omit<Push, "forced">;

/** A new branch has two entries, the first of them empty. The second compares it with some other branch. */
function loggedOf({ created: at, act_user: by, content }: Activity, earlier: Activity | undefined): Logged[] {
  const pushed = parsed(Pushed, content);
  if (!pushed || !isOid(pushed.HeadCommit.Sha1)) return [];
  const before = earlier?.content === "" ? undefined : /\/compare\/([\da-f]{40,64})\.\.\./.exec(pushed.CompareURL)?.[1];
  return [{ at, by, before, after: pushed.HeadCommit.Sha1 }];
}

/**
 * A branch's moves since a time and the last before it, newest first, merges among them. The activity feed lacks those of
 * an account that hides its activity. `undefined` when it can't be read.
 */
export async function readBranchLog(
  connection: Connection,
  branch: string,
  since: Time,
): Promise<Logged[] | undefined> {
  const found = new Map<number, Activity>();
  for (let page = 1; page <= MAX_PAGES; page++) {
    const feed = call(connection, "GET", "/activities/feeds", { query: { page, limit: PAGE_SIZE } });
    const { items, total = Infinity } = (await unless(["missing", "forbidden"], readPage(Activity, feed))) ?? {};
    if (!items) break;
    const own = items.filter(
      ({ op_type, ref_name }) => op_type === "commit_repo" && ref_name === `refs/heads/${branch}`,
    );
    for (const activity of own) found.set(activity.id, activity);
    if (items.length === 0 || (page === 1 && items.length >= total) || own.some(({ created }) => created < since)) {
      const sorted = [...found.values()].sort((one, other) => other.id - one.id);
      return sorted.flatMap((activity, index) => loggedOf(activity, sorted[index + 1]));
    }
  }
  return undefined;
}

/** Tells which of the moves were forced, and adds the force-pushes that the log lacks but implies. Newest first. */
export async function withForce(
  repository: CachedRepository,
  log: Logged[],
  tip: string,
  since: Time,
): Promise<Push[]> {
  const line = await listOids(repository, "--first-parent", tip);
  const depths = new Map(line.map((oid, depth) => [oid, depth]));
  const kept = new Set(await listOids(repository, tip));
  const left = new Set(log.map(({ before }) => before));

  async function isForced({ before, after }: Logged): Promise<boolean> {
    if (before === undefined) return false;
    const [from, to] = [depths.get(before), depths.get(after)];
    if (from !== undefined && to !== undefined) return from < to;
    // The server prunes only what a force-push has left behind.
    if (!(await repository.obtain(before))) return true;
    return (await repository.obtain(after)) && (await mergeBase(repository, before, after)) !== before;
  }

  const pushes: Push[] = [];
  for (const [index, move] of log.entries()) {
    if (!kept.has(move.after) && !left.has(move.after)) {
      const next = log[index - 1];
      const at = next?.at ?? Math.max(move.at, since);
      pushes.push({ at, before: move.after, after: next?.before ?? next?.after ?? tip, forced: true });
    }
    pushes.push({ ...move, forced: await isForced(move) });
  }
  return pushes;
}
