import * as z from "zod/mini";
import type { Commit } from "../../../model/facts.ts";
import { MAX_COMMITS } from "../../../model/size-limits.ts";
import { call, notShown, PAGE_SIZE, read, readPage, unless, type Connection } from "../client.ts";
import { LoginReply } from "./replies.ts";

const CommitReply = z.object({
  sha: z.string(),
  author: LoginReply,
  committer: LoginReply,
  commit: z.object({
    committer: z.object({ date: z.string() }),
    verification: z.nullish(z.object({ verified: z.boolean(), signer: z.nullish(z.object({ name: z.string() })) })),
  }),
});
type CommitReply = z.infer<typeof CommitReply>;

const DETAIL = { stat: false, files: false, verification: true };

/** What the API says of the commits that a base lacks. It only saves calls: git says which commits those are. */
export async function listCommits(
  connection: Connection,
  base: string,
  head: string,
  most = MAX_COMMITS,
): Promise<CommitReply[]> {
  const listed: CommitReply[] = [];
  for (let page = 1; listed.length <= most; page++) {
    const query = { ...DETAIL, sha: head, not: base, page, limit: PAGE_SIZE };
    const sent = call(connection, "GET", "/commits", { query });
    const { items = [], total = 0 } = (await readPage(CommitReply, sent).catch(() => undefined)) ?? {};
    listed.push(...items);
    if (items.length === 0 || listed.length >= total) break;
  }
  return listed;
}

/**
 * Adds accounts and signatures to git's commits. The server's own signature stands for nobody, since a writer can have it
 * sign a commit in any name.
 */
export function withAccounts(connection: Connection, commits: Commit[], listed: CommitReply[]): Promise<Commit[]> {
  function readOne(sha: string): Promise<CommitReply | undefined> {
    const sent = call(connection, "GET", "/git/commits/{sha}", { sha, query: DETAIL });
    return unless(["missing"], read(CommitReply, sent));
  }
  const replies = new Map(listed.map((reply) => [reply.sha, reply]));
  return Promise.all(
    commits.map(async (commit) => {
      const reply = replies.get(commit.oid) ?? (await readOne(commit.oid));
      if (reply?.sha !== commit.oid) throw notShown(`commit ${commit.oid}`);
      const {
        author,
        committer,
        commit: {
          verification,
          committer: { date },
        },
      } = reply;
      const isOwn = verification?.verified === true && verification.signer?.name === committer;
      return {
        ...commit,
        author,
        committer,
        signer: isOwn ? committer : undefined,
        committedAt: Date.parse(date) || undefined,
      };
    }),
  );
}
