import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { call, notShown, read, readList, readPage, unless, type Connection, type Gitea } from "../client.ts";
import { gateOf } from "../rule-pins.ts";
import { BranchReply, CommitReply, EventReply, PullReply, RepositoryReply, ReviewReply } from "./replies.ts";

export const COMMIT_DETAIL = { stat: false, files: false, verification: true };

export async function readLogin({ api }: Gitea): Promise<Login> {
  return (await read(z.object({ login: z.string() }), api.GET("/user"))).login;
}

/** An owner's, or else all that the account has. By rising id. */
export async function listRepositories({ api }: Gitea, username?: string): Promise<RepositoryReply[]> {
  const all = await readList(RepositoryReply, (query) =>
    username
      ? api.GET("/users/{username}/repos", { params: { path: { username }, query } })
      : api.GET("/user/repos", { params: { query } }),
  );
  if (!all) throw notShown("more than 10,000 repositories");
  return all.sort(byId);
}

export function readRepository(connection: Connection): Promise<RepositoryReply> {
  return read(RepositoryReply, call(connection, "GET", ""));
}

/** This read is one that no tag can capture. */
export function readBranch(connection: Connection, branch: string): Promise<BranchReply | undefined> {
  return unless(["missing"], read(BranchReply, call(connection, "GET", "/branches/{branch}", { branch })));
}

export async function readGateAccount(connection: Connection, branch: string): Promise<Login | undefined> {
  return gateOf(await readBranch(connection, branch));
}

export function readCommitReply(connection: Connection, sha: string): Promise<CommitReply | undefined> {
  const sent = call(connection, "GET", "/git/commits/{sha}", { sha, query: COMMIT_DETAIL });
  return unless(["missing"], read(CommitReply, sent));
}

/** All of them, or those that target `base`. Oldest first. */
export async function listOpenPulls(connection: Connection, base?: string): Promise<PullReply[]> {
  const all = await readList(PullReply, (page) =>
    call(connection, "GET", "/pulls", { query: { ...page, state: "open", sort: "oldest", base_branch: base } }),
  );
  if (!all) throw notShown("more than 10,000 open pull requests");
  return all;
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
