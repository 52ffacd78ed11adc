import PQueue from "p-queue";
import { sameAccount } from "../../../gate/accounts.ts";
import { causeOf, Failure } from "../../../model/failure.ts";
import type { Login, Time } from "../../../model/facts.ts";
import { kindOf } from "../../../model/forge-error.ts";
import type { BranchCommit, History, ListedMerge, ReadHistory } from "../../../platform/history.ts";
import { withCommits, type CachedRepository } from "../../git/cache.ts";
import { remembered } from "../../git/object-store.ts";
import { answerQuestions } from "../facts/answers.ts";
import type { ClosedPull } from "../facts/closed-pulls.ts";
import { readWholePull } from "../facts/read-pull.ts";
import { remoteOf, type Reader } from "../facts/reader.ts";
import { branchOf, readBranch, readCommitReply, readGateAccount, readRepository } from "../facts/replies.ts";
import { readMerge } from "../merges/read-merge.ts";
import { everHadGateFiles, listOids, madeByMerge, readLine } from "./branch-commits.ts";
import { readBranchLog, withForce } from "./pushes.ts";

/** Each piece of work runs git, here and on the server. */
const AT_ONCE = 6;

/** How far below a commit its nearest merges are looked for, and how many are read. */
const NEAREST = { commits: 30, merges: 3 };

export async function readHistory(reader: Reader, since: Time, onRead: Parameters<ReadHistory>[1]): Promise<History> {
  const { connection } = reader;
  const home = await readRepository(connection);
  if (!home.has_pull_requests) {
    throw new Failure("Pull requests are switched off, so Gitea shows no merges.", "switch them on in the settings.");
  }
  const branch = home.default_branch;
  const tip = (await readBranch(connection, branch))?.commit.id ?? "";
  const [pulls, log] = tip ? await Promise.all([reader.closedPulls(), readBranchLog(connection, branch, since)]) : [[]];
  const merged = pulls.filter((one) => one.merged);

  /** The merge that brought each commit of the default branch. Once a merge is read, this holds only what it made. */
  const bringers = new Map<string, BranchCommit["broughtBy"][number]>();
  for (const { number, base, mergeCommit: commit, updatedAt } of merged) {
    // Until it is read, only its last update is known to be on the server's clock.
    if (commit && base === branch) bringers.set(commit, { number, base, commit, at: updatedAt });
  }

  const queue = new PQueue({ concurrency: AT_ONCE });
  const withGit = <T>(work: (repository: CachedRepository) => Promise<T>): Promise<T> =>
    queue.add(() => withCommits(remoteOf(connection, home), [tip], work));

  const gates = new Map<string, Promise<Login | undefined>>();
  const gateOn = (base: string): Promise<Login | undefined> =>
    remembered(gates, base, () => readGateAccount(connection, base));
  const gateFor = async (base: string): Promise<Login | undefined> =>
    reader.gate ?? (await gateOn(base)) ?? gateOn(branch);

  const authors = new Map<string, Promise<Login | undefined>>();
  async function commitsFrom(repository: CachedRepository, start: string, count: number): Promise<BranchCommit[]> {
    const line = (await readLine(repository, start, count)).map(async ({ email, ...commit }) => ({
      ...commit,
      author: await remembered(authors, email, async () => (await readCommitReply(connection, commit.oid))?.author),
      broughtBy: [bringers.get(commit.oid) ?? []].flat(),
    }));
    return Promise.all(line);
  }

  /** A merge has a commit only if the gate pushed it, or it holds nothing but the merge. Any other shows as a push. */
  async function listed(repository: CachedRepository, closed: ClosedPull): Promise<ListedMerge[]> {
    const gate = await gateFor(closed.base);
    const found = await readMerge(connection, closed.number, gate);
    if (!found) return [];
    const { reply, ...merge } = found;
    const { number, head, base, commit: named = "" } = merge;
    const at = reply.closed_at ?? merge.at;
    const isThere = await repository.obtain(head, reply.merge_base, named);
    const own = isThere ? await listOids(repository, head, `^${reply.merge_base}`) : [];
    const byGate = named !== head && log?.some(({ after, by }) => after === named && sameAccount(by, gate));
    const made = isThere && (byGate ? [named] : await madeByMerge(repository, named, head, own));
    if (bringers.get(named)?.number === number) bringers.delete(named);
    if (made && base === branch) {
      for (const oid of made) bringers.set(oid, { number, at, base, commit: named });
    }
    const [landed] = made ? await commitsFrom(repository, named, 1) : [];
    const unread = gate === undefined ? "no branch rule names the gate's account" : merge.unread;
    const about = { title: reply.title, author: reply.user, branch: branchOf(reply), commitCount: own.length || 1 };
    return [{ ...merge, ...about, at, commit: landed?.oid, landed, unread }];
  }

  async function readPeriod(repository: CachedRepository): Promise<Pick<History, "tip" | "merges" | "pushes">> {
    const recent = merged.filter(({ updatedAt }) => updatedAt >= since);
    // One fetch for all, unless one is gone.
    await repository.obtain(...recent.flatMap(({ head, mergeCommit }) => [head, mergeCommit ?? []].flat()));
    let done = 0;
    const reads = recent.map((one) => () => listed(repository, one).finally(() => onRead(++done, recent.length)));
    const all = (await new PQueue({ concurrency: AT_ONCE }).addAll(reads)).flat();
    const moves = log && (await withForce(repository, log, tip, since));
    return {
      tip: (await commitsFrom(repository, tip, 1))[0],
      merges: all.filter(({ at }) => at >= since).sort((one, other) => other.at - one.at),
      pushes: moves?.filter(({ after, forced }) => forced || bringers.get(after)?.commit !== after),
    };
  }

  return {
    ...{ owner: home.owner.login, name: home.name, branch, since, currentRulesOnly: true },
    ...(tip ? await withGit(readPeriod) : { merges: [] }),
    answer: (questions, facts) => queue.add(() => answerQuestions(reader, questions, facts)),
    commits: (oid, count) =>
      withGit(async (repository) => ((await repository.obtain(oid)) ? commitsFrom(repository, oid, count) : [])),

    before: (oid) =>
      withGit(async (repository) => {
        if (!(await repository.obtain(oid))) return { hadGateFiles: false, merges: [] };
        const line = await listOids(repository, "--first-parent", `--max-count=${NEAREST.commits}`, oid);
        const near = line.flatMap((one) => merged.filter(({ mergeCommit }) => mergeCommit === one));
        const reads = near
          .slice(0, NEAREST.merges)
          .map(async (one) => readMerge(connection, one.number, await gateFor(one.base)));
        const merges = (await Promise.all(reads)).filter((merge) => merge !== undefined);
        return { hadGateFiles: await everHadGateFiles(repository, oid), merges };
      }),

    async pull({ number }, places) {
      try {
        return { pull: await queue.add(() => readWholePull(reader, number, places)), answers: {} };
      } catch (error) {
        if (kindOf(error) !== "missing" && kindOf(error) !== "lagging") throw error;
        return { unreadable: causeOf(error) };
      }
    },
  };
}
