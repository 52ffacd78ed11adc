import type * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { call, read, readList, readPage, unless, type Connection } from "../client.ts";
import { gateOf } from "../rule-pins.ts";
import { BranchReply, EventReply, PullReply, RepositoryReply, ReviewReply } from "./replies.ts";

export function readRepository(connection: Connection): Promise<z.infer<typeof RepositoryReply>> {
  return read(RepositoryReply, call(connection, "GET", ""));
}

/** This read is one that no tag can capture. */
export function readBranch(connection: Connection, branch: string): Promise<BranchReply | undefined> {
  return unless(["missing"], read(BranchReply, call(connection, "GET", "/branches/{branch}", { branch })));
}

export async function readGateAccount(connection: Connection, branch: string): Promise<Login | undefined> {
  return gateOf(await readBranch(connection, branch));
}

export function readPullReply(connection: Connection, index: number): Promise<PullReply | undefined> {
  return unless(["missing"], read(PullReply, call(connection, "GET", "/pulls/{index}", { index })));
}

/** Oldest first. Asked for no page, Gitea gives it whole. */
export async function readTimeline(connection: Connection, index: number): Promise<EventReply[]> {
  const { items } = await readPage(EventReply, call(connection, "GET", "/issues/{index}/timeline", { index }));
  return items.sort(byId);
}

/** The rows of the list of reviews, oldest first. Asked for no page, Gitea gives them all, whatever its page size. */
export async function readReviewRows(connection: Connection, index: number): Promise<ReviewReply[]> {
  const path = "/pulls/{index}/reviews";
  const { items, total = 0 } = await readPage(ReviewReply, call(connection, "GET", path, { index }));
  if (total <= items.length) return items.sort(byId);
  // The total also counts others' drafts. A server that has cut the list short looks the same.
  const paged = await readList(ReviewReply, (query) => call(connection, "GET", path, { index, query }));
  return [...new Map([...items, ...(paged ?? [])].map((row) => [row.id, row])).values()].sort(byId);
}

function byId(one: { id: number }, other: { id: number }): number {
  return one.id - other.id;
}
