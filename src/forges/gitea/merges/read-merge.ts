import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import type { Merge, PullResults } from "../../../model/merge.ts";
import { call, notShown, readPage, type Connection } from "../client.ts";
import { retargetsIn } from "../facts/notes.ts";
import { readPullReply, readTimeline, type PullReply } from "../facts/replies.ts";
import { readResults } from "../facts/results.ts";

const RefReply = z.object({ ref: z.string(), object: z.object({ sha: z.string() }) });

/** A merged pull request's `head` goes on following its branch, but its own ref stays. */
export async function readMergedHead(connection: Connection, number: number): Promise<string> {
  const ref = `pull/${number}/head`;
  const { items } = await readPage(RefReply, call(connection, "GET", "/git/refs/{ref}", { ref }));
  const head = items.find((item) => item.ref === `refs/${ref}`)?.object.sha;
  if (head === undefined) throw notShown(`the head of #${number}`);
  return head;
}

/** What `gate` posted on a pull request's last head. With no gate, nothing is anyone's own. */
export async function readPullResults(
  connection: Connection,
  { number, state, head: side, base }: PullReply,
  gate: Login | undefined,
): Promise<PullResults & { head: string }> {
  const [head, timeline] = await Promise.all([
    state === "open" ? side.sha : readMergedHead(connection, number),
    readTimeline(connection, number),
  ]);
  const results = gate === undefined ? [] : await readResults(connection, head, gate);
  const unread = results ? undefined : "its head has too many statuses";
  const retargets = retargetsIn(timeline).map(({ created_at: at, old_ref: from }) => ({ at, from }));
  return { number, head, base: base.ref, results: results ?? [], unread, retargets };
}

/** Absent unless it is merged. It reads the pull request itself, since a list doesn't say who merged. */
export async function readMerge(
  connection: Connection,
  number: number,
  gate: Login | undefined,
): Promise<(Merge & { reply: PullReply }) | undefined> {
  const reply = await readPullReply(connection, number);
  if (!reply?.merged || !reply.merged_at) return undefined;
  const results = await readPullResults(connection, reply, gate);
  return { ...results, commit: reply.merge_commit_sha ?? undefined, at: reply.merged_at, by: reply.merged_by, reply };
}
