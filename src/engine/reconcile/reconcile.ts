import { unreadDecision } from "../../gate/unmeasured.ts";
import { causeOf } from "../../model/failure.ts";
import { letsMerge } from "../../model/decision.ts";
import type { Time } from "../../model/facts.ts";
import { kindOf } from "../../model/forge-error.ts";
import { blocks } from "../../model/result.ts";
import type { Judgement, Outcome, Posted, Target } from "../../model/target.ts";
import type { GatePlatform } from "../../platform/platform.ts";
import { judgeCommit, outcomeOf } from "../evaluate/judge-commit.ts";
import { isOlder, publish, type Published } from "./publish.ts";
import { afterFailure, afterPause, MAX_WAIT_MS, type Host, type Next, type Retried } from "./retry.ts";

/** How long after an unanswered write it is thought able to land. */
const DOUBT_MS = 60_000;
const MAX_WRITES = 4;

/** A commit to judge, with what earlier tries have learnt. It is plain data, so it can wait in a queue. */
export interface CommitTask extends Retried {
  target: Target;
  /** Write even an unchanged answer. */
  force?: boolean;
  /** All that happened is that a pull request closed, which can make no answer worse. */
  onlyClosed?: boolean;
  /** The result already says that the forge can't be read. */
  withdrawn?: boolean;
  /** Tries in a row that a rate limit has kept from judging, and from saying so. */
  silenced?: number;
  /** When a write last went unanswered. It may land yet, over a newer one. */
  doubtedAt?: Time;
  /** Writes that another reading has had to confirm. */
  writes?: number;
}

interface Posting extends Omit<Published, "result"> {
  /** Absent when there is no outcome. */
  result?: Published["result"] | "failed";
  /** Why the outcome is not known to stand on the commit. */
  failure?: unknown;
}

export interface Reconciled<Task = CommitTask> extends Judgement, Posting {
  next?: Next<Task>;
}

/** One try at bringing a commit's result in line with the forge's present state, and when to try again. It never rejects. */
export async function reconcile<Task extends CommitTask>(
  platform: Pick<GatePlatform, "facts" | "publisher">,
  task: Task,
  host: Host,
): Promise<Reconciled<Task>> {
  const { target, silenced = 0 } = task;
  // Another read could bring another wait, and so the pass would stand for as long as the limit comes back.
  if (silenced >= (target.urgent ? 1 : 2) && (await withdraw(platform, task, host, "a rate limit is used up")))
    task = { ...task, withdrawn: true };
  const [judgement, written] = await Promise.all([
    judgeCommit(platform.facts, target),
    host.written.get(target.commit),
  ]);
  const { outcome, retry } = judgement;
  const posting = outcome ? await post(platform, { ...judgement, outcome }, task, host, written) : {};
  const { result, failure, unconfirmed } = posting;
  const unsaid = !result || result === "abandoned" || result === "failed";
  const withdrawn = retry === "unreadable" && result !== "failed" && !!outcome && blocks(outcome);
  const mayWithdraw = !host.sweeping && !task.onlyClosed && !task.withdrawn;
  const isSilenced = retry === "unreadable" && !!outcome && unsaid && mayWithdraw && !!host.waitMs?.();
  const again: Task = {
    ...task,
    force: task.force && result !== "written",
    withdrawn: !result || result === "abandoned" ? task.withdrawn : withdrawn,
    silenced: isSilenced ? silenced + 1 : undefined,
    doubtedAt: kindOf(failure) === "unanswered" ? Date.now() : task.doubtedAt,
  };
  const ending = (next?: Next<Task>): Reconciled<Task> => ({ ...judgement, ...posting, next });

  if (failure) return ending(afterFailure(again, host, failure));
  // The forge has no conditional write. Without a lock, whichever run writes last must read again to see what it covered.
  if (!host.queue && result === "written" && !withdrawn) {
    const writes = (task.writes ?? 0) + 1;
    if (writes < MAX_WRITES) return ending({ task: { ...again, writes }, delay: 0 });
    return { ...ending(), failure: new Error("its answer kept changing, so the last one written was not confirmed") };
  }
  if (retry === "unreadable") return ending(afterFailure(again, host, unreadCause(outcome)));

  const looksAgain = retry === "lagging" || unconfirmed === "result" || (unconfirmed === "title" && !!host.queue);
  const next = looksAgain ? afterPause(again, host) : undefined;
  if (next || !host.queue || !isDoubted(again)) return ending(next);
  // An unanswered write may land over a newer one, so look again, less and less often.
  return ending({ task: again, delay: Math.max(1000, 2 * (Date.now() - (again.doubtedAt ?? 0))) });
}

async function post(
  { publisher }: Pick<GatePlatform, "publisher">,
  { outcome, retry, awaitsReview }: Judgement & { outcome: Outcome },
  task: CommitTask,
  host: Host,
  written: Posted = {},
): Promise<Posting> {
  const { force } = task;
  const mayPause = !!afterPause(task, host);
  // The review that isn't shown yet may be the one that holds the merge.
  if (awaitsReview && mayPause && letsMerge(outcome.state)) return { result: "abandoned" };
  if (retry === "unreadable") {
    const waitMs = host.waitMs?.() ?? 0;
    if (host.sweeping && waitMs > 0) return { result: "abandoned" };
    // A queue takes a green back at once, though not from a closed pull request, whose head would stay red for good.
    if (host.queue ? task.onlyClosed : mayPause && waitMs <= MAX_WAIT_MS) return { result: "abandoned" };
    // What stands on the commit can't be read either, so only the task knows that this has been said.
    if (task.withdrawn && !isDoubted(task) && !force && !outcome.posted.gate) return { result: "unchanged" };
  }

  // A result that differs from the last write, and goes on differing, is someone else's unless it is known to be older.
  const trusted = !isDoubted(task) && (mayPause || isOlder(outcome.posted, written));
  try {
    return await publish(publisher, outcome, host, { force, written: trusted ? written : {} });
  } catch (failure) {
    // The forge won't take this answer's text, which would leave the old answer standing. A plain refusal replaces that.
    if (kindOf(failure) === "rejected") await withdraw({ publisher }, task, host, causeOf(failure), outcome);
    return { result: "failed", failure };
  }
}

/** Replaces whatever stands with a refusal that gives only `cause`, and says whether it has. */
async function withdraw(
  { publisher }: Pick<GatePlatform, "publisher">,
  { target }: CommitTask,
  host: Host,
  cause: string,
  judged?: Outcome,
): Promise<boolean> {
  const pull = judged?.decisions[0].pull ?? { number: target.pulls[0]?.number, head: target.commit };
  const plain = outcomeOf(target, [unreadDecision(pull, cause)], judged?.posted ?? {});
  const published = plain && (await publish(publisher, plain, host).catch(() => undefined));
  return published?.result === "written";
}

function isDoubted({ doubtedAt = 0 }: CommitTask): boolean {
  return Date.now() - doubtedAt < DOUBT_MS;
}

function unreadCause(outcome: Outcome | undefined): Error {
  const refusals = outcome?.decisions.flatMap((decision) => decision.refusals);
  return new Error(
    refusals?.find(({ code }) => code === "forge-unreadable")?.message ?? "The forge could not be read.",
  );
}
