import type { Pull, Review, Time } from "../../../model/facts.ts";
import type { Move } from "../../../model/question.ts";
import type { Connection } from "../api/client.ts";
import { onPull } from "../api/selection.ts";
import { readLog, tipsAt, upTo } from "../branch-log.ts";
import { commitsOf, type PullTools } from "./commit-graph.ts";

/** The commit that a review names, and each from which `moves` may have brought it there. `undefined` is a lost one. */
export function tracedBack({ commit, at }: Review, moves: Move[]): (string | undefined)[] {
  const heads = new Set([commit]);
  for (const { before, after } of moves.filter((move) => move.at >= at).reverse()) {
    if (after === undefined || heads.has(after)) heads.add(before);
  }
  return [...heads];
}

async function mayBeMerge(tools: PullTools, head: string | undefined): Promise<boolean> {
  const commits = head === undefined ? undefined : await commitsOf(tools, head);
  return (commits?.find(({ oid }) => oid === head)?.parentCount ?? Infinity) > 1;
}

/** The repository that has the pull request's branch, if the token can see it. */
async function homeOf({ connection, lookUp, facts: { pull } }: PullTools): Promise<Connection | undefined> {
  if (!pull.fromFork) return connection;
  const field = onPull(pull.number ?? 0, "headRepository { nameWithOwner }");
  const node = await lookUp<{ headRepository: { nameWithOwner: string } | null }>(field);
  const [owner, name] = node?.headRepository?.nameWithOwner.split("/") ?? [];
  return owner && name ? { ...connection, owner, name } : undefined;
}

async function readHeadLog(tools: PullTools, at: Time): Promise<Move[] | undefined> {
  const { head, headRewrites } = tools.facts.pull;
  const home = await homeOf(tools);
  return home && upTo(await readLog(home, head.branch, at), head.oid, headRewrites, at);
}

/** Heads such that every commit that the pull request had held by a time is one of them, or lies below one. */
function headsBy({ head, headRewrites }: Pull, at: Time, log: Move[] | undefined): (string | undefined)[] {
  const then = log ? tipsAt(log, at) : [];
  const next = headRewrites.find((rewrite) => rewrite.at > at) ?? { before: head.oid };
  const former = headRewrites.filter((rewrite) => rewrite.at <= at).map(({ before }) => before);
  return [...(then.length > 0 ? then : [next.before]), ...former];
}

/**
 * Every commit that a review may have been given on, or `undefined` when that can't be shown. GitHub may move a review
 * to the new head on a force-push, which the pull request records, or on a push of a merge, which only the log does.
 */
export async function headsSeen(tools: PullTools, review: Review): Promise<string[] | undefined> {
  const { pull } = tools.facts;
  if (review.commit === undefined) return undefined;
  const forced = tracedBack(review, pull.headRewrites);
  const needsLog = (await Promise.all(forced.map((head) => mayBeMerge(tools, head)))).includes(true);
  const log = needsLog ? await readHeadLog(tools, review.at) : undefined;
  if (needsLog && !log) return undefined;
  const pushes = log?.filter(({ before, after }) => before && after);
  const heads = pushes ? tracedBack(review, pushes) : forced;
  if (!heads.every((head) => head !== undefined)) return undefined;
  if (heads.length === 1) return heads;

  // A review can be given on any commit that the pull request has held, but on none that came later.
  const held = await Promise.all(headsBy(pull, review.at, log).map(async (head) => head && commitsOf(tools, head)));
  const mayBeOlder = async (head: string): Promise<boolean> =>
    held.some((commits) => !commits || commits.some(({ oid }) => oid === head)) ||
    !(await commitsOf(tools, head))?.length;
  const older = await Promise.all(heads.map(mayBeOlder));
  return older.includes(true) ? heads.filter((_, index) => older[index]) : undefined;
}
