import type { Commit } from "../../../model/facts.ts";
import { MAX_COMMITS } from "../../../model/size-limits.ts";
import { call, notShown, readPages, type Connection } from "../client.ts";
import { COMMIT_DETAIL, CommitReply, readCommitReply } from "./replies.ts";

/** What the API says of the commits that a base lacks. It only saves calls: git says which commits those are. */
export async function listCommits(
  connection: Connection,
  not: string,
  sha: string,
  most = MAX_COMMITS,
): Promise<CommitReply[]> {
  const pages = readPages(CommitReply, (page) =>
    call(connection, "GET", "/commits", { query: { ...COMMIT_DETAIL, ...page, sha, not } }),
  );
  const listed: CommitReply[] = [];
  try {
    for await (const page of pages) if (listed.push(...page) > most) break;
  } catch {
    // Those that are not listed are read one by one.
  }
  return listed;
}

/**
 * Adds accounts and signatures to git's commits. The server's own signature stands for nobody, since a writer can have it
 * sign a commit in any name.
 */
export function withAccounts(connection: Connection, commits: Commit[], listed: CommitReply[]): Promise<Commit[]> {
  const replies = new Map(listed.map((reply) => [reply.sha, reply]));
  return Promise.all(
    commits.map(async (commit) => {
      const reply = replies.get(commit.oid) ?? (await readCommitReply(connection, commit.oid));
      if (reply?.sha !== commit.oid) throw notShown(`commit ${commit.oid}`);
      const { author, committer } = reply;
      const { verified, signer } = reply.commit.verification ?? {};
      const committedAt = Date.parse(reply.commit.committer.date) || undefined;
      const isOwn = verified && signer?.name === committer;
      return { ...commit, author, committer, committedAt, signer: isOwn ? committer : undefined };
    }),
  );
}
