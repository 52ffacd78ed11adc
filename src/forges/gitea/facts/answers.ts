import { causeOf } from "../../../model/failure.ts";
import { letsMerge } from "../../../model/decision.ts";
import { pathsOf, type Fact, type Facts, type PolicyFacts } from "../../../model/facts.ts";
import type { Answer, EarlierPull, Question, QuestionKind } from "../../../model/question.ts";
import { MAX_EARLIER_COMMITS } from "../../../model/size-limits.ts";
import { NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import { gitAnswerers } from "../../git/answers.ts";
import { withCommits, type CachedRepository } from "../../git/cache.ts";
import { isOid } from "../../git/cat-file.ts";
import { describeCommit, readCommits } from "../../git/history.ts";
import { changedFiles, readPatch } from "../../git/patch.ts";
import { readPolicy } from "../../git/repository.ts";
import { call, notShown, read, unless, type Connection } from "../client.ts";
import { GITEA } from "../conventions.ts";
import type { ClosedPull } from "./closed-pulls.ts";
import { readBranch, readPullReply, readRepository, readReviewRows } from "./reads.ts";
import { listCommits, withAccounts } from "./read-commits.ts";
import { baseBefore, readWholePull } from "./read-pull.ts";
import { remoteOf, type Evidence, type Reader } from "./reader.ts";
import { RepositoryReply } from "./replies.ts";
import { readResults } from "./results.ts";
import { otherViews } from "./reviewed.ts";

interface Tools extends Reader {
  facts?: Facts;
  /** Of the pull request in `facts`. */
  own?: Evidence;
}

type Answerers<T> = { [K in QuestionKind]?: (tools: T, question: Question<K>) => Promise<Fact<Answer<K>>> };

const GONE = { unknowable: "Gitea no longer has one of the commits" };

const FROM_API: Answerers<Tools> = {
  async team({ accounts }, { team }) {
    const members = await accounts.members(team);
    return members ? { known: members } : { unknowable: `the team ${team} can't be seen` };
  },

  async "can-push"({ accounts }, { login }) {
    const access = await accounts.canPush(login);
    return typeof access === "boolean" ? { known: access } : { unknowable: "this token can't see who can push" };
  },

  "account-exists": async ({ accounts }, { login }) => ({ known: await accounts.exists(login) }),

  "branch-tip": async ({ connection }, { branch }) => ({
    known: (await readBranch(connection, branch))?.commit.id ?? null,
  }),

  /** The API keeps no branch's old name, but a base whose name changed with no retarget was renamed. */
  "renamed-to"({ own, facts }, { branch }) {
    const { base, retargets = [] } = facts?.pull ?? {};
    const was = own?.notes.some((note) => note.base === branch && note.retargets === retargets.length);
    return Promise.resolve(
      was && base ? { known: base.branch === branch ? null : base.branch } : { unknowable: "Gitea shows no old names" },
    );
  },

  async "redirects-here"({ connection, own }, { owner = connection.owner, name }) {
    const [old, here] = await Promise.all([
      unless(["missing", "forbidden"], readRepository({ ...connection, owner, name })),
      own?.reply.base.repo ?? readRepository(connection),
    ]);
    return { known: old?.id === here.id };
  },

  async "merges-of"(reader, { oid }) {
    const merges = (await reader.closedPulls()).filter(
      (one) => one.merged && [one.mergeCommit, one.head].includes(oid),
    );
    return {
      known: merges.map(({ closedAt, mergeCommit, base, head }) => ({
        at: closedAt,
        commit: mergeCommit,
        into: base,
        head,
      })),
    };
  },

  async "let-through"({ connection, own }, { commit }) {
    const [last] = (own?.gate === undefined ? undefined : await readResults(connection, commit, own.gate)) ?? [];
    return { known: last !== undefined && letsMerge(last.state) };
  },

  "earlier-pull": async (reader, { number, places }) => ({ known: await readWholePull(reader, number, places) }),
};

/** A branch's other pull requests that landed, or that came from the same repository. */
export function earlierAmong(
  closed: ClosedPull[],
  number: number | undefined,
  branch: string,
  source: number,
): ClosedPull[] {
  return closed.filter(
    (one) => one.number !== number && one.branches.includes(branch) && (one.merged || one.source === source),
  );
}

/** Each is asked once the commits that its question names are fetched. */
const FROM_GIT: Answerers<Tools & { repository: CachedRepository }> = {
  async patch({ repository }, { base, head }) {
    const files = await readPatch(repository, base, head);
    return files ? { known: files } : { unknowable: "a changed file's name is not UTF-8" };
  },

  async "touched-paths"({ repository }, { base, head }) {
    return { known: pathsOf(await changedFiles(repository, base, head)) };
  },

  async history({ connection, repository }, question) {
    const [commits = "too-many", listed] = await Promise.all([
      gitAnswerers(repository).history?.(question),
      listCommits(connection, question.base, question.head, MAX_EARLIER_COMMITS),
    ]);
    if (commits === "too-many") return { known: commits };
    // The cache may have commits that the server has pruned.
    const known = await unless(["missing"], withAccounts(connection, commits, listed));
    return known ? { known } : GONE;
  },

  async reviewed(tools, { review: id }) {
    const { repository, facts, own: evidence } = tools;
    const review = facts?.pull.reviews.find((one) => one.id === id);
    if (!facts || !evidence || !review) return { unknowable: "the review is not among the facts" };
    return {
      known: await otherViews(repository, { pull: facts.pull, evidence, closed: await tools.closedPulls() }, review),
    };
  },

  async "earlier-pulls"(tools, { number, branch, places }) {
    const { connection, repository, own } = tools;
    const source = (own?.reply ?? (await readPullReply(connection, number ?? 0)))?.head.repo_id;
    if (source === undefined) throw notShown(`pull request #${number}`);
    async function describe(one: ClosedPull): Promise<EarlierPull[]> {
      const [reply, rows = [], isThere] = await Promise.all([
        readPullReply(connection, one.number),
        unless(["missing"], readReviewRows(connection, one.number)),
        repository.obtain(one.head),
      ]);
      if (reply?.state !== "closed") return [];
      if (!isThere) throw notShown(`the head of #${one.number}`);
      const { merged, closedAt, base, head } = one;
      const maybeRejected = one.source === source && rows.some(({ state }) => state === "REQUEST_CHANGES");
      const described = await describeCommit(repository, head, [], places);
      return [{ number: one.number, merged, closedAt, base, head, places: described.places, maybeRejected }];
    }
    const earlier = earlierAmong(await tools.closedPulls(), number, branch, source);
    // One fetch for all, unless one is gone.
    await repository.obtain(...earlier.map(({ head }) => head));
    return { known: (await Promise.all(earlier.map(describe))).flat() };
  },

  /** Only the newest are read. One that is missed can cause a refusal, and never a pass. */
  async "merged-from"(tools, { branch }) {
    const { connection, repository } = tools;
    const merged = (await tools.closedPulls())
      .filter((one) => one.merged && one.branches.includes(branch))
      .slice(0, 20);
    const pulls = merged.map(async ({ number, base: into, head, closedAt: mergedAt }) => {
      const reply = await readPullReply(connection, number);
      if (!reply || reply.head.repo_id !== reply.base.repo_id) return [];
      const base = await baseBefore(repository, reply, head);
      const commits = (await repository.obtain(base, head)) ? await readCommits(repository, base, head, []) : [];
      return [{ number, into, head, mergedAt, commits: commits.map(({ oid }) => oid) }];
    });
    return { known: (await Promise.all(pulls)).flat() };
  },
};

function commitsIn(question: Question): string[] {
  if ("commit" in question) return [question.commit];
  if ("head" in question) return [question.base, question.head];
  if ("other" in question) return [question.other];
  return question.kind === "commit-paths" ? [question.oid] : [];
}

async function askGit<K extends QuestionKind>(
  tools: Tools & { repository: CachedRepository },
  question: Question<K> & { kind: K },
): Promise<Fact<unknown>> {
  const { repository } = tools;
  const asked = question as Question;
  if (!(await repository.obtain(...commitsIn(asked)))) return GONE;
  if (asked.kind === "merge-base" && isOid(asked.one)) await repository.obtain(asked.one);
  const [special, plain] = [FROM_GIT[question.kind], gitAnswerers(repository)[question.kind]];
  if (special) return special(tools, question);
  return plain ? { known: await plain(question) } : { unknowable: "Gitea keeps no record of it" };
}

/** Questions for git share one opening of the cache, so that a damaged one is thrown away once. */
export function answerQuestions(reader: Reader, questions: Question[], facts?: Facts): Promise<Fact<unknown>[]> {
  const { connection } = reader;
  const tools = { ...reader, facts, own: reader.evidence.get(facts?.pull.number ?? 0) };
  const forGit = questions.filter(({ kind }) => !FROM_API[kind]);
  async function askAllOfGit(): Promise<Fact<unknown>[]> {
    const home = tools.own?.reply.base.repo ?? (await readRepository(connection));
    const tip = facts?.pull.base.oid ?? (await readBranch(connection, home.default_branch))?.commit.id ?? "";
    return withCommits(remoteOf(connection, home), [tip, facts?.pull.head.oid ?? tip], (repository) =>
      Promise.all(forGit.map((question) => askGit({ ...tools, repository }, question))),
    );
  }
  let fromGit: Promise<Fact<unknown>[]> | undefined;
  async function ask<K extends QuestionKind>(question: Question<K> & { kind: K }): Promise<Fact<unknown>> {
    const answerer = FROM_API[question.kind];
    if (answerer) return answerer(tools, question);
    return (await (fromGit ??= askAllOfGit()))[forGit.indexOf(question as Question)] ?? GONE;
  }
  return Promise.all(
    questions.map((question) => ask(question).catch((error: unknown) => ({ unreadable: causeOf(error) }))),
  );
}

/** The policy that the default branch puts in force. */
export async function readPolicyInForce(connection: Connection): Promise<PolicyFacts> {
  const home = await readRepository(connection);
  const tip = (await readBranch(connection, home.default_branch))?.commit.id;
  if (tip === undefined) return NO_POLICY_FILE;
  const policy = await withCommits(remoteOf(connection, home), [tip], (repository) =>
    readPolicy(repository, GITEA, tip),
  );
  return policy ?? NO_POLICY_FILE;
}
