import { causeOf } from "../../../model/failure.ts";
import { letsMerge } from "../../../model/decision.ts";
import type { Fact, Facts, PolicyFacts } from "../../../model/facts.ts";
import type { EarlierPull, Question } from "../../../model/question.ts";
import { MAX_EARLIER_COMMITS } from "../../../model/size-limits.ts";
import { NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import { ask, gitAnswerers, Unknowable, type Answerers } from "../../git/answers.ts";
import { withCommits, type CachedRepository } from "../../git/cache.ts";
import { isOid } from "../../git/cat-file.ts";
import { describeCommit, readCommits } from "../../git/history.ts";
import { readPatch } from "../../git/patch.ts";
import { readPolicy } from "../../git/repository.ts";
import { notShown, unless, type Connection } from "../client.ts";
import { GITEA } from "../conventions.ts";
import { earlierAmong, type ClosedPull } from "./closed-pulls.ts";
import { listCommits, withAccounts } from "./read-commits.ts";
import { baseBefore, readWholePull } from "./read-pull.ts";
import { remoteOf, type Evidence, type Reader } from "./reader.ts";
import { readBranch, readPullReply, readRepository, readReviewRows } from "./replies.ts";
import { readResults } from "./results.ts";
import { otherViews } from "./reviewed.ts";

const GONE = "Gitea no longer has one of the commits";
const NO_RECORD = "Gitea keeps no record of it";

/** Only the newest are read. One that is missed can cause a refusal, and never a pass. */
const MAX_MERGED_FROM = 20;

/** A reader, with the pull request that is being judged, if one is. */
interface Asker extends Reader {
  facts?: Facts;
  own?: Evidence;
}

function unknowable(why: string): never {
  throw new Unknowable(why);
}

function apiAnswerers(reader: Asker): Answerers {
  const { connection, accounts, facts, own } = reader;
  return {
    team: async ({ team }) => (await accounts.members(team)) ?? unknowable(`the team ${team} can't be seen`),
    "account-exists": ({ login }) => accounts.exists(login),
    "branch-tip": async ({ branch }) => (await readBranch(connection, branch))?.commit.id ?? null,
    "earlier-pull": ({ number, places }) => readWholePull(reader, number, places),

    async "can-push"({ login }) {
      const access = await accounts.canPush(login);
      return typeof access === "boolean" ? access : unknowable("this token can't see who can push");
    },

    /** The API keeps no branch's old name, but a base whose name changed with no retarget was renamed. */
    "renamed-to"({ branch }) {
      const { base, retargets = [] } = facts?.pull ?? {};
      const was = own?.notes.some((note) => note.base === branch && note.retargets === retargets.length);
      if (!was || !base) unknowable("Gitea shows no old names");
      return base.branch === branch ? null : base.branch;
    },

    async "redirects-here"({ owner = connection.owner, name }) {
      const [old, here] = await Promise.all([
        unless(["missing", "forbidden"], readRepository({ ...connection, owner, name })),
        own?.reply.base.repo ?? readRepository(connection),
      ]);
      return old?.id === here.id;
    },

    "merges-of": async ({ oid }) =>
      (await reader.closedPulls())
        .filter(({ merged, mergeCommit, head }) => merged && [mergeCommit, head].includes(oid))
        .map(({ closedAt: at, mergeCommit: commit, base: into, head }) => ({ at, commit, into, head })),

    async "let-through"({ commit }) {
      const last = own?.gate === undefined ? undefined : (await readResults(connection, commit, own.gate))?.[0];
      return last !== undefined && letsMerge(last.state);
    },
  };
}

/** Each is asked once the commits that its question names are fetched. */
function cacheAnswerers(reader: Asker, repository: CachedRepository): Answerers {
  const { connection, facts, own } = reader;
  const plain = gitAnswerers(repository);
  return {
    ...plain,
    patch: async ({ base, head }) =>
      (await readPatch(repository, base, head)) ?? unknowable("a changed file's name is not UTF-8"),

    async history(question) {
      const [commits = "too-many", listed] = await Promise.all([
        plain.history?.(question),
        listCommits(connection, question.base, question.head, MAX_EARLIER_COMMITS),
      ]);
      if (commits === "too-many") return commits;
      // The cache may have commits that the server has pruned.
      return (await unless(["missing"], withAccounts(connection, commits, listed))) ?? unknowable(GONE);
    },

    async reviewed({ review: id }) {
      const review = facts?.pull.reviews.find((one) => one.id === id);
      if (!facts || !own || !review) unknowable("the review is not among the facts");
      return otherViews(repository, { pull: facts.pull, evidence: own, closed: await reader.closedPulls() }, review);
    },

    async "earlier-pulls"({ number, branch, places }) {
      const source = (own?.reply ?? (await readPullReply(connection, number ?? 0)))?.head.repo_id;
      if (source === undefined) throw notShown(`pull request #${number}`);
      async function describe({ number, merged, closedAt, base, head, ...one }: ClosedPull): Promise<EarlierPull[]> {
        const [reply, rows = [], isThere] = await Promise.all([
          readPullReply(connection, number),
          unless(["missing"], readReviewRows(connection, number)),
          repository.obtain(head),
        ]);
        if (reply?.state !== "closed") return [];
        if (!isThere) throw notShown(`the head of #${number}`);
        const maybeRejected = one.source === source && rows.some(({ state }) => state === "REQUEST_CHANGES");
        const described = await describeCommit(repository, head, [], places);
        return [{ number, merged, closedAt, base, head, places: described.places, maybeRejected }];
      }
      const earlier = earlierAmong(await reader.closedPulls(), number, branch, source);
      // One fetch for all, unless one is gone.
      await repository.obtain(...earlier.map(({ head }) => head));
      return (await Promise.all(earlier.map(describe))).flat();
    },

    async "merged-from"({ branch }) {
      const merged = (await reader.closedPulls()).filter((one) => one.merged && one.branches.includes(branch));
      const pulls = merged.slice(0, MAX_MERGED_FROM).map(async ({ number, base: into, head, closedAt: mergedAt }) => {
        const reply = await readPullReply(connection, number);
        if (!reply || reply.head.repo_id !== reply.base.repo_id) return [];
        const base = await baseBefore(repository, reply, head);
        const commits = (await repository.obtain(base, head)) ? await readCommits(repository, base, head, []) : [];
        return [{ number, into, head, mergedAt, commits: commits.map(({ oid }) => oid) }];
      });
      return (await Promise.all(pulls)).flat();
    },
  };
}

function commitsIn(question: Question): string[] {
  if ("commit" in question) return [question.commit];
  if ("head" in question) return [question.base, question.head];
  if ("other" in question) return [question.other];
  return question.kind === "commit-paths" ? [question.oid] : [];
}

/** They share one opening of the cache, so that a damaged one is thrown away once. */
async function askCache(reader: Asker, questions: Question[]): Promise<Fact<unknown>[]> {
  const { connection, facts, own } = reader;
  const home = own?.reply.base.repo ?? (await readRepository(connection));
  const tip = facts?.pull.base.oid ?? (await readBranch(connection, home.default_branch))?.commit.id ?? "";
  return withCommits(remoteOf(connection, home), [tip, facts?.pull.head.oid ?? tip], (repository) => {
    const answerers = cacheAnswerers(reader, repository);
    const answers = questions.map(async (question) => {
      if (!(await repository.obtain(...commitsIn(question)))) return { unknowable: GONE };
      if (question.kind === "merge-base" && isOid(question.one)) await repository.obtain(question.one);
      return ask(answerers, question, NO_RECORD);
    });
    return Promise.all(answers);
  });
}

export function answerQuestions(reader: Reader, questions: Question[], facts?: Facts): Promise<Fact<unknown>[]> {
  const asker = { ...reader, facts, own: reader.evidence.get(facts?.pull.number ?? 0) };
  const fromApi = apiAnswerers(asker);
  const rest = questions.filter(({ kind }) => !fromApi[kind]);
  const fromCache = rest.length > 0 ? askCache(asker, rest) : [];
  async function answer(question: Question): Promise<Fact<unknown>> {
    if (fromApi[question.kind]) return ask(fromApi, question, NO_RECORD);
    return (await fromCache)[rest.indexOf(question)] ?? { unknowable: NO_RECORD };
  }
  const unreadable = (error: unknown): Fact<unknown> => ({ unreadable: causeOf(error) });
  return Promise.all(questions.map((question) => answer(question).catch(unreadable)));
}

/** The policy that the default branch puts in force. */
export async function readPolicyInForce(connection: Connection): Promise<PolicyFacts> {
  const home = await readRepository(connection);
  const tip = (await readBranch(connection, home.default_branch))?.commit.id;
  if (tip === undefined) return NO_POLICY_FILE;
  const policy = await withCommits(remoteOf(connection, home), [tip], (cached) => readPolicy(cached, GITEA, tip));
  return policy ?? NO_POLICY_FILE;
}
