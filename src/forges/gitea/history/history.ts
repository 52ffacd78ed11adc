import PQueue from "p-queue";
import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import { causeOf } from "../../../model/cause-of.ts";
import type { Login, Time } from "../../../model/facts.ts";
import { kindOf } from "../../../model/forge-error.ts";
import type { BranchCommit, History, ListedMerge } from "../../../platform/history.ts";
import { withCommits, type CachedRepository } from "../../git/cache.ts";
import { inRepository, read, unless } from "../client.ts";
import { answerQuestions } from "../facts/answers.ts";
import { readBranch, readPullReply, readRepository } from "../facts/reads.ts";
import { gateOf } from "../rule-pins.ts";
import type { ClosedPull } from "../facts/closed-pulls.ts";
import { readWholePull } from "../facts/read-pull.ts";
import { remoteOf, type Reader } from "../facts/reader.ts";
import { branchOf, LoginReply } from "../facts/replies.ts";
import { readMerge } from "../merges/read-merge.ts";
import { everHadGateFiles, listOids, madeByMerge, readLine, type Attribution } from "./branch-commits.ts";
import { readBranchLog, withForce, type Logged } from "./pushes.ts";

/** Each piece of work runs git, here and on the server. */
const AT_ONCE = 6;

/** How far below a commit its nearest merges are looked for, and how many are read. */
const NEAREST = { commits: 30, merges: 3 };

const NO_GATE = "no branch rule names the gate's account";

interface Survey {
  home: Awaited<ReturnType<typeof readRepository>>;
  trunk: string;
  /** Absent for an empty repository. */
  tip?: string;
  merged: ClosedPull[];
}

/** Makes each value once. */
function remembering<K, T>(make: (key: K) => T): (key: K) => T {
  const made = new Map<K, T>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as T;
  };
}

export function createHistory(reader: Reader): History {
  const { connection } = reader;
  const queue = new PQueue({ concurrency: AT_ONCE });
  const branchNamed = remembering((name: string) => readBranch(connection, name));
  let surveyed: Promise<Survey> | undefined;
  const survey = (): Promise<Survey> => (surveyed ??= readSurvey());
  const logSince = remembering(async (since: Time) => readBranchLog(connection, (await survey()).trunk, since));
  let advance: ((found: number, most: number) => void) | undefined;
  const authors = new Map<string, Promise<Login | undefined>>();
  /** The merge that brought each commit of the default branch. Once a merge is read, this holds only what it made. */
  const bringers = new Map<string, BranchCommit["broughtBy"][number]>();

  async function readSurvey(): Promise<Survey> {
    const home = await readRepository(connection);
    const trunk = home.default_branch;
    const tip = (await branchNamed(trunk))?.commit.id;
    const merged = tip ? (await reader.closedPulls()).filter((one) => one.merged) : [];
    for (const { number, base, mergeCommit: commit, updatedAt } of merged) {
      // Until it is read, only its last update is known to be on the server's clock.
      if (commit && base === trunk) bringers.set(commit, { number, base, commit, at: updatedAt });
    }
    return { home, trunk, tip, merged };
  }

  async function withGit<T>(work: (repository: CachedRepository, tip: string) => Promise<T>): Promise<T> {
    const { home, tip = "" } = await survey();
    return queue.add(() => withCommits(remoteOf(connection, home), [tip], (repository) => work(repository, tip)));
  }

  const attribution: Attribution = {
    broughtBy: (oid) => [bringers.get(oid) ?? []].flat(),
    authorOf(sha, email) {
      const readAuthor = async (): Promise<Login | undefined> => {
        const brief = { stat: false, files: false, verification: false };
        const call = connection.api.GET(
          "/repos/{owner}/{repo}/git/commits/{sha}",
          inRepository(connection, { sha }, brief),
        );
        return (await unless(["missing"], read(z.object({ author: LoginReply }), call)))?.author;
      };
      const author = authors.get(email) ?? readAuthor();
      authors.set(email, author);
      return author;
    },
  };

  async function gateFor(base: string): Promise<Login | undefined> {
    return reader.gate ?? gateOf(await branchNamed(base)) ?? gateOf(await branchNamed((await survey()).trunk));
  }

  /** A merge has a commit only if the gate pushed it, or it holds nothing but the merge. Any other shows as a push. */
  async function listed(repository: CachedRepository, closed: ClosedPull, log: Logged[] = []): Promise<ListedMerge[]> {
    const gate = await gateFor(closed.base);
    const found = await readMerge(connection, closed.number, gate);
    if (!found) return [];
    const { pull, merge } = found;
    const { number, head, base, commit: named = "" } = merge;
    const at = pull.closed_at ?? merge.at;
    const isThere = await repository.obtain(head, pull.merge_base, named);
    const own = isThere ? await listOids(repository, head, `^${pull.merge_base}`) : [];
    const byGate = named !== head && log.some(({ after, by }) => after === named && sameAccount(by, gate));
    const made = isThere && (byGate ? [named] : await madeByMerge(repository, named, head, own));
    const commit = made ? named : undefined;
    if (bringers.get(named)?.number === number) bringers.delete(named);
    if (made && base === (await survey()).trunk)
      for (const oid of made) bringers.set(oid, { number, at, base, commit });
    const [landed] = made ? await readLine(repository, named, 1, attribution) : [];
    const unread = gate === undefined ? NO_GATE : merge.unread;
    const about = {
      title: pull.title,
      author: pull.user,
      branch: branchOf(pull),
      commitCount: Math.max(own.length, 1),
    };
    return [{ ...merge, ...about, at, commit, landed, unread }];
  }

  const mergesSince = remembering(async (since: Time) => {
    const [{ merged }, log] = await Promise.all([survey(), logSince(since)]);
    const recent = merged.filter(({ updatedAt }) => updatedAt >= since);
    let done = 0;
    return withGit(async (repository) => {
      // One fetch for all, unless one is gone.
      await repository.obtain(...recent.flatMap(({ head, mergeCommit }) => [head, mergeCommit ?? []].flat()));
      const reads = recent.map(
        (one) => () => listed(repository, one, log).finally(() => advance?.(++done, recent.length)),
      );
      const all = (await new PQueue({ concurrency: AT_ONCE }).addAll(reads)).flat();
      return all.filter(({ at }) => at >= since).sort((one, other) => other.at - one.at);
    });
  });

  const commits: History["commits"] = (oid, count) =>
    withGit(async (repository) =>
      (await repository.obtain(oid)) ? readLine(repository, oid, count, attribution) : [],
    );

  return {
    answer: (questions, facts) => queue.add(() => answerQuestions(reader, questions, facts)),
    commits,

    async overview() {
      const { home, trunk, tip } = await survey();
      // The tip is handed over before its merge is read, and an old merge may have been commented on since.
      const bringer = bringers.get(tip ?? "");
      if (bringer) bringer.at = (await readPullReply(connection, bringer.number))?.closed_at ?? bringer.at;
      const [newest] = tip ? await commits(tip, 1) : [];
      const defaultBranch = newest && { name: trunk, tip: newest };
      return { owner: home.owner.login, name: home.name, defaultBranch, currentRulesOnly: true };
    },

    merges(_branch, since, onRead) {
      advance = onRead;
      return mergesSince(since);
    },

    async pushes(_branch, since) {
      const [log] = await Promise.all([logSince(since), mergesSince(since)]);
      const moves = log && (await withGit((repository, tip) => withForce(repository, log, tip, since)));
      return moves?.filter(({ after, forced }) => forced || bringers.get(after)?.commit !== after);
    },

    before: (oid) =>
      withGit(async (repository) => {
        if (!(await repository.obtain(oid))) return { hadGateFiles: false, merges: [] };
        const line = await listOids(repository, "--first-parent", `--max-count=${NEAREST.commits}`, oid);
        const { merged } = await survey();
        const near = line
          .flatMap((one) => merged.filter(({ mergeCommit }) => mergeCommit === one))
          .slice(0, NEAREST.merges);
        const found = await Promise.all(
          near.map(async ({ number, base }) => readMerge(connection, number, await gateFor(base))),
        );
        return {
          hadGateFiles: await everHadGateFiles(repository, oid),
          merges: found.flatMap((one) => one?.merge ?? []),
        };
      }),

    pull: ({ number }, places) =>
      queue
        .add(() => readWholePull(reader, number, places))
        .then(
          (pull) => ({ pull, answers: {} }),
          (error: unknown) => {
            if (kindOf(error) !== "missing" && kindOf(error) !== "lagging") throw error;
            return { unreadable: causeOf(error) };
          },
        ),
  };
}
