import PQueue from "p-queue";
import type { Facts } from "../../../model/facts.ts";
import { causeOf } from "../../../model/failure.ts";
import { keyOf, type Question } from "../../../model/question.ts";
import type { CommitRead, Forge, OpenPull, PullRead } from "../../../platform/facts.ts";
import type { OpenRead, OpenWork } from "../../../platform/pulls.ts";
import { placePaths } from "../../../policy/order-paths.ts";
import { withCommits } from "../../git/cache.ts";
import type { Connection } from "../client.ts";
import { GITEA } from "../conventions.ts";
import { answerQuestions } from "./answers.ts";
import { earlierAmong } from "./closed-pulls.ts";
import { notesIn } from "./notes.ts";
import { assemblePull, readReplies } from "./read-pull.ts";
import { remoteOf, type Reader } from "./reader.ts";
import {
  branchOf,
  listOpenPulls,
  listRepositories,
  readPullReply,
  readRepository,
  type PullReply,
  type ReviewReply,
} from "./replies.ts";
import { dataOf, isInStep, readStatuses, type StatusReply } from "./results.ts";
import { isPlainlyPresent } from "./reviewed.ts";

function openPullOf(reply: PullReply): OpenPull | undefined {
  return reply.state === "open" ? { number: reply.number, branch: branchOf(reply), head: reply.head.sha } : undefined;
}

/**
 * Gitea can't list the pull requests of a commit. The gate hears of each and records it in its status, and any other host
 * looks through the open ones. A result stands only if the comment and the note that go with it do.
 */
function commitReadOf({ gate, evidence }: Reader, statuses: StatusReply[] | undefined): CommitRead {
  const [newest] = statuses ?? [];
  const recorded = statuses?.flatMap((status) => dataOf(status, gate) ?? [])[0];
  const data = newest && dataOf(newest, gate);
  const result = {
    digest: data?.digest ?? "",
    serial: newest?.id,
    /** The commit's other pull requests are read after this one. */
    get ours(): boolean {
      return data?.pulls.flatMap((number) => evidence.get(number) ?? []).every((one) => isInStep(one, data)) ?? false;
    },
  };
  return {
    candidates: recorded?.pulls.map((number) => ({ number })) ?? [],
    partial: gate === undefined || statuses === undefined || recorded?.unsettled === true,
    posted: newest ? { gate: result } : {},
  };
}

/** The head that a pull request has just left, where its siblings still bear its answer. No delivery names it. */
async function readPrevious(reader: Reader, rows: ReviewReply[], head: string): Promise<PullRead["previous"]> {
  const oid = notesIn(rows, reader.gate).at(-1)?.head ?? head;
  return oid === head ? undefined : { oid, ...commitReadOf(reader, await readStatuses(reader.connection, oid)) };
}

async function readPull(reader: Reader, number: number, { head }: { head: string }): Promise<PullRead> {
  const { connection } = reader;
  reader.refresh();
  // A fetch is two round trips, so it goes beside both rounds of calls. Whatever fails here is tried again.
  const home = { owner: { login: connection.owner }, name: connection.name };
  const fetched = withCommits(remoteOf(connection, home), [head], () => Promise.resolve()).catch(() => undefined);
  const [replies, statuses, closed] = await Promise.all([
    readReplies(connection, number),
    readStatuses(connection, head),
    reader.closedPulls(),
  ]);
  const open = replies && openPullOf(replies.reply);
  // A pull request's head is read from its branch, so it never lags behind an event.
  const basics = { open, unseen: !replies, queued: false, commit: commitReadOf(reader, statuses) };
  if (!replies || open?.head !== head) return fetched.then(() => basics);

  const [{ pull, policy, evidence }, previous] = await Promise.all([
    assemblePull(reader, replies, { head, fetched }),
    readPrevious(reader, replies.rows, head),
  ]);
  const { repo } = replies.reply.base;
  const { branch } = pull.head;
  const none: Question[] = pull.reviews
    .filter((review) => isPlainlyPresent(pull, evidence, review))
    .map(({ id }) => ({ kind: "reviewed", review: id }));
  if (earlierAmong(closed, number, branch, replies.reply.head.repo_id).length === 0) {
    none.push({ kind: "earlier-pulls", number, branch, places: placePaths(policy, branch) });
  }
  const facts: Facts = {
    conventions: GITEA,
    repository: { owner: repo.owner.login, name: repo.name, defaultBranch: repo.default_branch },
    policy,
    pull,
    answers: Object.fromEntries(none.map((question) => [keyOf(question), { known: [] }])),
  };
  return { ...basics, previous, facts };
}

/** One Gitea repository as a source of facts. */
export function createForge(reader: Reader): Forge {
  const { connection } = reader;
  return {
    answer: (questions, facts) => answerQuestions(reader, questions, facts),

    async findPull(number) {
      const reply = await readPullReply(connection, number);
      // A repository that is missing gives the same reply, and is a failure.
      if (!reply) await readRepository(connection);
      return reply ? (openPullOf(reply) ?? "closed") : "absent";
    },

    readPull: ({ number }, heads) => readPull(reader, number, heads),

    readCommit: async (oid) => commitReadOf(reader, await readStatuses(connection, oid)),

    openPulls: async (base) => (await listOpenPulls(connection, base)).flatMap((reply) => openPullOf(reply) ?? []),
  };
}

/** Each read is several calls, and runs of git. */
const AT_ONCE = 4;

export function createOpenWork(connection: Connection, forge: Forge): OpenWork {
  async function read(pull: OpenPull, mayFollow = true): Promise<OpenRead[]> {
    const { facts, open } = await forge.readPull(pull, { head: pull.head });
    if (facts || !open) return facts ? [{ facts }] : [];
    return mayFollow ? read(open, false) : [{ pull, unreadable: "its head keeps moving" }];
  }

  return {
    async pulls() {
      const queue = new PQueue({ concurrency: AT_ONCE });
      const reads = await queue.addAll(
        (await forge.openPulls()).map(
          (pull) => () => read(pull).catch((error: unknown) => [{ pull, unreadable: causeOf(error) }]),
        ),
      );
      return { reads: reads.flat(), source: { answer: (...asked) => queue.add(() => forge.answer(...asked)) } };
    },

    async repositories() {
      const all = await listRepositories(connection, connection.owner);
      return all.filter(({ archived, open_pr_counter: open }) => !archived && open > 0).map(({ name }) => name);
    },
  };
}
