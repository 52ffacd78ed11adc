import { letsMerge, type Decision } from "../../model/decision.ts";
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

interface Answered<Task> {
  answers: (AskAnswer & { pull: number; by?: Login })[];
  next?: Next<Task>;
}

/**
 * Where only the gate may merge, it answers those who ask it to, once a commit's outcome is posted. It gives when to
 * start again from the evaluation, if that may help. It never rejects.
 */
export async function mergeWhenAsked<Task extends AskedTask>(
  platform: GatePlatform,
  outcome: Outcome,
  task: Task,
  host: Host,
): Promise<Answered<Task>> {
  const blocked = (message: string): AskAnswer => ({ result: "blocked", message });

  async function attempt(ask: MergeAsk, number: number): Promise<{ answer?: AskAnswer; next?: Next<Task> }> {
    // One who was promised a merge once the gate passes it is not given one because the gate has turned to observing.
    const holds = (answer: Outcome | Decision): boolean => (ask.waited ? !letsMerge(answer.state) : blocks(answer));
    if (ask.fault) return { answer: { result: "void", message: ask.fault } };
    if (holds(outcome)) return { answer: { result: "held" } };

    // Judged again between two sights of one ask, so no change of target can hide in the evaluation.
    const plan = await planMerge(platform, number, ask.method).catch((error: unknown) => {
      if (error instanceof Failure) return error;
      throw error;
    });
    if (plan instanceof Failure) return { answer: blocked(plan.message + (plan.next ? ` Next: ${plan.next}` : "")) };
    if (plan.stop || holds(plan.decision) || plan.request.head !== ask.head || plan.route.pull.base !== ask.base) {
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
    if (result === "unconfirmed")
      return { answer: blocked(message), next: afterFailure(task, host, new Error(message)) };
    // A target that has moved means that another merge got through, so however long the line is, this one keeps its place.
    const next = busyAt && afterPause({ ...task, busyAt, paused: busyAt === task.busyAt ? task.paused : 0 }, host);
    return next ? { next } : { answer: blocked(message) };
  }

  const answered: Answered<Task> = { answers: [] };
  for (const { number, head } of outcome.decisions.map(({ pull }) => pull)) {
    if (number === undefined || head !== outcome.commit) continue;
    try {
      const ask = await platform.asks?.read(number);
      if (ask?.head !== head) continue;
      const { answer, next } = await attempt(ask, number);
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
