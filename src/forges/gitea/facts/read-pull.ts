import { boundaryOf } from "../../../gate/changes.ts";
import type { PolicyFacts, Pull } from "../../../model/facts.ts";
import { MAX_COMMITS } from "../../../model/size-limits.ts";
import { NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import { placePaths } from "../../../policy/order-paths.ts";
import { withCommits, type CachedRepository } from "../../git/cache.ts";
import { readCommits } from "../../git/history.ts";
import { changedFiles } from "../../git/patch.ts";
import { readPolicy } from "../../git/repository.ts";
import { notShown, type Connection } from "../client.ts";
import { GITEA } from "../conventions.ts";
import { gateOf, isGated } from "../rule-pins.ts";
import { findRewrites, isNews, movesIn, notesIn, retargetsIn, type Standing } from "./notes.ts";
import { listCommits, withAccounts } from "./read-commits.ts";
import { requestsIn, reviewRequestsOf, reviewsOf } from "./read-reviews.ts";
import { remoteOf, type Evidence, type Reader } from "./reader.ts";
import {
  branchOf,
  draftPrefixOf,
  readBranch,
  readPullReply,
  readReviewRows,
  readTimeline,
  type EventReply,
  type PullReply,
  type ReviewReply,
} from "./replies.ts";

/** Each may cost a run of git. */
const MAX_NOTES = 1000;

/** What the API has on a pull request. */
interface Replies {
  reply: PullReply;
  rows: ReviewReply[];
  timeline: EventReply[];
}

/** Absent when there is no such pull request. */
export async function readReplies(connection: Connection, number: number): Promise<Replies | undefined> {
  const lists = Promise.all([readReviewRows(connection, number), readTimeline(connection, number)]);
  const [reply] = await Promise.all([readPullReply(connection, number), lists.catch(() => undefined)]);
  if (!reply) return undefined;
  const [rows, timeline] = await lists;
  return { reply, rows, timeline };
}

/** The base's tip just before a merge, or at least a commit of the base that lacks the pull request's own. */
export async function baseBefore(repository: CachedRepository, reply: PullReply, head: string): Promise<string> {
  const merge = reply.merge_commit_sha;
  const isOwn = merge && merge !== head && (await repository.obtain(merge));
  return (isOwn && (await repository.objects.commit(merge)).parents[0]) || reply.merge_base;
}

/** The pull request at `head`, and the policy in force. Content and history are git's. `places` default to that policy's. */
export async function assemblePull(
  reader: Reader,
  { reply, rows, timeline }: Replies,
  { head, places, fetched }: { head: string; places?: string[]; fetched?: Promise<unknown> },
): Promise<{ pull: Pull; policy: PolicyFacts; evidence: Evidence }> {
  const { connection } = reader;
  const { number, base } = reply;
  const branch = branchOf(reply);
  const listed = listCommits(connection, reply.merged ? reply.merge_base : base.sha, head);
  const branches = Promise.all(
    Array.from(new Set([base.label, base.repo.default_branch]), (name) => readBranch(connection, name)),
  );
  // A host that knows the gate's account tells its notes from reviews without waiting for the branches.
  const sorted = (async () => {
    const gate = reader.gate ?? (await branches).map(gateOf).find(Boolean);
    const notes = notesIn(rows, gate);
    const others = rows.filter((row) => !notes.some(({ id }) => id === row.id));
    return { gate, notes, others, reviews: await reviewsOf(others, timeline, reader.accounts) };
  })();
  const [found, { gate, notes, others, reviews }] = await Promise.all([branches, sorted, fetched]);
  const [target, trunk] = [found[0], found.at(-1)];
  if (!trunk) throw notShown("the default branch");

  const wanted = [head, trunk.commit.id, target?.commit.id ?? head];
  return withCommits(remoteOf(connection, base.repo), wanted, async (repository) => {
    const tip = reply.merged
      ? await baseBefore(repository, reply, head)
      : (target?.commit.id ?? (reply.state === "closed" ? reply.merge_base : ""));
    if (!(await repository.obtain(tip))) throw notShown(`the base of #${number}`);
    const policy = reader.policy ?? (await readPolicy(repository, GITEA, trunk.commit.id)) ?? NO_POLICY_FILE;
    const [commits, changes] = await Promise.all([
      readCommits(repository, tip, head, places ?? placePaths(policy, branch)),
      changedFiles(repository, tip, head),
    ]);
    const pull: Pull = {
      number,
      title: reply.title.slice(draftPrefixOf(reply).length),
      body: reply.body,
      url: reply.html_url,
      draft: reply.draft,
      openedAt: reply.created_at,
      author: reply.user,
      // AGit, which has no branch, needs no right to push.
      fromFork: reply.head.label === "" || reply.head.repo_id !== base.repo_id,
      head: { branch, oid: head },
      base: { branch: base.label, oid: tip },
      commits: await withAccounts(connection, commits, await listed),
      changes,
      changeCount: changes.length,
      reviews,
      reviewRequests: reviewRequestsOf(others),
      requestsMade: requestsIn(timeline, base.repo.owner.login),
      headRewrites: [],
      baseRewrites: [],
      retargets: retargetsIn(timeline).map(({ created_at: at, old_ref: from }) => ({ at, from })),
      overflowing: [commits.length > MAX_COMMITS ? "commits" : [], notes.length > MAX_NOTES ? "pushes" : []].flat(),
    };

    const now: Standing = {
      ...movesIn(timeline),
      branch,
      head,
      base: base.label,
      tip,
      forks: boundaryOf(pull).sort(),
      locked: isGated(target),
      review: Math.max(0, ...reviews.map(({ id }) => Number(id))),
    };
    const sightings = [...notes.slice(-MAX_NOTES), { ...now, at: Math.max(reply.updated_at, reviews.at(-1)?.at ?? 0) }];
    Object.assign(pull, await findRewrites(repository, pull, sightings, reply.state === "open"));
    const last = notes.at(-1);
    const isDue = isNews(now, last) || (last?.tip !== tip && pull.baseRewrites.at(-1)?.after === tip);
    const evidence = { reply, timeline, notes, gate, unnoted: isDue && notes.length <= MAX_NOTES ? now : undefined };
    reader.evidence.set(number, evidence);
    return { pull, policy, evidence };
  });
}

/** A pull request in any state. A merged one has its base as it was just before the merge. */
export async function readWholePull(reader: Reader, number: number, places: string[]): Promise<Pull> {
  const [replies, closed] = await Promise.all([readReplies(reader.connection, number), reader.closedPulls()]);
  const head =
    replies?.reply.state === "open" ? replies.reply.head.sha : closed.find((one) => one.number === number)?.head;
  if (!replies || !head) throw notShown(`pull request #${number}`);
  return (await assemblePull(reader, replies, { head, places })).pull;
}
