import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { kindOf } from "../../../model/forge-error.ts";
import { call, notShown, read, readList, readPage, unless, type Connection, type Gitea } from "../client.ts";
import { gateOf } from "../rule-pins.ts";

export const TimeReply = z.pipe(z.iso.datetime({ offset: true }), z.transform(Date.parse));

/** Absent for an account that is gone, and for Gitea's own actors, whose ids are not above 0. */
export const LoginReply = z.pipe(
  z.nullish(z.object({ id: z.number(), login: z.string() })),
  z.transform((user): Login | undefined => (user && user.id > 0 ? user.login : undefined)),
);

export const NamesReply = z.pipe(
  z.nullish(z.array(z.string())),
  z.transform((names) => names ?? []),
);

export const RepositoryReply = z.object({
  id: z.number(),
  name: z.string(),
  owner: z.object({ login: z.string(), visibility: z.string() }),
  default_branch: z.string(),
  created_at: z.string(),
  updated_at: TimeReply,
  private: z.boolean(),
  archived: z.boolean(),
  empty: z.boolean(),
  permissions: z.object({ admin: z.boolean(), push: z.boolean() }),
  has_pull_requests: z.boolean(),
  open_pr_counter: z.number(),
  allow_merge_commits: z.boolean(),
  allow_squash_merge: z.boolean(),
  default_merge_style: z.string(),
});
export type RepositoryReply = z.infer<typeof RepositoryReply>;

/** `label` is the branch's name, even once it is deleted. `sha` is empty for a base that is deleted. */
const SIDE = { label: z.string(), ref: z.string(), sha: z.string(), repo_id: z.number() };

export const PullReply = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  html_url: z.string(),
  created_at: TimeReply,
  user: LoginReply,
  state: z.enum(["open", "closed"]),
  draft: z.boolean(),
  merged: z.boolean(),
  /** A list leaves it out. */
  merged_by: LoginReply,
  merge_base: z.string(),
  merge_commit_sha: z.nullish(z.string()),
  updated_at: TimeReply,
  closed_at: z.nullish(TimeReply),
  merged_at: z.nullish(TimeReply),
  head: z.object({ ...SIDE, repo: z.nullish(z.object({ owner: LoginReply })) }),
  base: z.object({ ...SIDE, repo: RepositoryReply }),
});
export type PullReply = z.infer<typeof PullReply>;

export const ReviewReply = z.object({
  id: z.number(),
  user: LoginReply,
  state: z.string(),
  body: z.string(),
  commit_id: z.string(),
  dismissed: z.boolean(),
  submitted_at: TimeReply,
});
export type ReviewReply = z.infer<typeof ReviewReply>;

/** An entry of a timeline. Ids rise with time. */
export const EventReply = z.object({
  id: z.number(),
  type: z.string(),
  user: LoginReply,
  body: z.string(),
  created_at: TimeReply,
  updated_at: TimeReply,
  review_id: z.number(),
  old_ref: z.string(),
  /** Of a request for a review, or of its removal. */
  assignee: LoginReply,
  assignee_team: z.nullish(z.object({ name: z.string() })),
  removed_assignee: z.optional(z.boolean()),
  label: z.nullish(z.object({ id: z.number() })),
});
export type EventReply = z.infer<typeof EventReply>;

/** With what anyone who can read it sees of the rule in force. Only admins are told the rule's name. */
export const BranchReply = z.object({
  name: z.string(),
  commit: z.object({ id: z.string() }),
  protected: z.boolean(),
  effective_branch_protection_name: z.string(),
  user_can_merge: z.boolean(),
  user_can_push: z.boolean(),
  enable_status_check: z.boolean(),
  status_check_contexts: NamesReply,
});
export type BranchReply = z.infer<typeof BranchReply>;

/** Its accounts are only its e-mail addresses, looked up. */
export const CommitReply = z.object({
  sha: z.string(),
  author: LoginReply,
  committer: LoginReply,
  commit: z.object({
    committer: z.object({ date: z.string() }),
    verification: z.nullish(z.object({ verified: z.boolean(), signer: z.nullish(z.object({ name: z.string() })) })),
  }),
});
export type CommitReply = z.infer<typeof CommitReply>;

/** A pull request made by AGit has no branch, so it goes by its ref, `refs/pull/N/head`. */
export function branchOf({ head }: PullReply): string {
  return head.label || head.ref;
}

/** What starts a draft's title and makes it one. A server may be set to take other words than `WIP:` and `[WIP]`. */
export function draftPrefixOf({ draft, title }: PullReply): string {
  return (draft && /^(?:\[[^\]]*\]|[^:]*:|\S+)\s*/.exec(title)?.[0]) || "";
}

/** Data in a form that neither Markdown nor a URL makes anything of. */
export function packed(data: unknown): string {
  return Buffer.from(JSON.stringify(data)).toString("base64url");
}

export function parsed<T>(schema: z.ZodMiniType<T>, json: string): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function unpacked<T>(schema: z.ZodMiniType<T>, text = ""): T | undefined {
  return parsed(schema, Buffer.from(text, "base64url").toString());
}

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
  ).catch(async (error: unknown) => {
    // Gitea has no such list for a repository that can have no pull request.
    const home = kindOf(error) === "missing" && (await readRepository(connection));
    if (home && (home.empty || !home.has_pull_requests)) return [];
    throw error;
  });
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
