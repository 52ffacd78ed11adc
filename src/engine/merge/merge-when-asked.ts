import { letsMerge } from "../../model/decision.ts";
import type { Login } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { blocks } from "../../model/result.ts";
import type { Outcome } from "../../model/target.ts";
import type { AskAnswer, MergeAsk } from "../../platform/merger.ts";
import type { GatePlatform } from "../../platform/platform.ts";
import { afterFailure, afterPause, type Host, type Next, type Retried } from "../reconcile/retry.ts";
import { planMerge } from "./merge-pull.ts";

export interface AskedTask extends Retried {
  /** The target's tip when the forge was last too busy to merge. */
  busyAt?: string;
}

export interface AnsweredAsks<Task> {
  answers: (AskAnswer & { pull: number; by?: Login })[];
  next?: Next<Task>;
}

type Attempt<Task> = { answer?: AskAnswer; next?: Next<Task> };

/**
 * Where only the gate may merge, it answers those who ask it to, once a commit's outcome is posted. It gives when to
 * start again from the evaluation, if that may help. It never rejects.
 */
export async function mergeWhenAsked<Task extends AskedTask>(
  platform: GatePlatform,
  outcome: Outcome,
  task: Task,
  host: Host,
): Promise<AnsweredAsks<Task>> {
  const answered: AnsweredAsks<Task> = { answers: [] };
  for (const { number, head } of outcome.decisions.map(({ pull }) => pull)) {
    if (number === undefined || head !== outcome.commit) continue;
    try {
      const ask = await platform.asks?.read(number);
      if (ask?.head !== head) continue;
      // One who was promised a merge once the gate passes it is not given one because the gate has turned to observing.
      const mayMerge = ask.waited ? letsMerge(outcome.state) : !blocks(outcome);
      const { answer, next }: Attempt<Task> = ask.fault
        ? { answer: { result: "void", message: ask.fault } }
        : mayMerge
          ? await tryMerge(platform, { ...ask, number }, task, host)
          : { answer: { result: "held" } };
      answered.next ??= next;
      if (!answer) continue;
      await ask.answer(answer);
      answered.answers.push({ ...answer, pull: number, by: ask.by });
    } catch (failure) {
      answered.next = afterFailure(task, host, failure);
    }
  }
  return answered;
}

async function tryMerge<Task extends AskedTask>(
  platform: GatePlatform,
  ask: MergeAsk & { number: number },
  task: Task,
  host: Host,
): Promise<Attempt<Task>> {
  // Judged again between two sights of one ask, so no change of target can hide in the evaluation.
  const plan = await planMerge(platform, ask.number, ask.method).catch((error: unknown) => {
    if (error instanceof Failure) return error;
    throw error;
  });
  if (plan instanceof Failure) return blocked(plan.next ? `${plan.message} Next: ${plan.next}` : plan.message);
  const isHeld = plan.stop || (ask.waited && !letsMerge(plan.decision.state));
  if (isHeld || plan.request.head !== ask.head || plan.route.pull.base !== ask.base) {
    return { next: afterPause(task, host) };
  }

  let confirmed = true;
  const confirm = async (): Promise<boolean> =>
    (confirmed = (await (host.queue?.holdsLock() ?? true)) && (await ask.stands()));
  const reply = await plan.route.merge({ ...plan.request, confirm });
  if (!confirmed) return { next: afterPause(task, host) };
  // The record of the merge says where it landed.
  if (!("message" in reply) || reply.result === "misplaced") return { answer: { result: "merged" } };

  const { result, message, busyAt } = reply;
  if (result === "unconfirmed") return { ...blocked(message), next: afterFailure(task, host, new Error(message)) };
  // A target that has moved means that another merge got through, so however long the line is, this one keeps its place.
  const next = busyAt && afterPause({ ...task, busyAt, paused: busyAt === task.busyAt ? task.paused : 0 }, host);
  return next ? { next } : blocked(message);
}

function blocked(message: string): { answer: AskAnswer } {
  return { answer: { result: "blocked", message } };
}
