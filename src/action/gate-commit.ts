import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../evaluate/cause-of.ts";
import type { Judgement, Outcome, Target } from "../evaluate/target.ts";
import { letsMerge } from "../gate/decision.ts";
import { statusOf } from "../github/status-of.ts";

/** What the Action does on the forge. */
export interface Gate {
  judge(target: Target): Promise<Judgement>;
  publish(outcome: Outcome): Promise<"written" | "unchanged" | "abandoned">;
}

export interface Gated extends Judgement {
  commit: string;
  /** True when this run changed the answer on the commit. */
  written: boolean;
  /** Why the answer is not known to stand on the commit. */
  failure?: { readOnly: boolean; message: string };
}

/** In milliseconds. A job is billed by the minute, and the schedule repairs what these don't. */
const PAUSES = [250, 750, 2000];

const MAX_WRITES = 4;

/** GitHub takes 80 pieces of content a minute, which a new policy can use up. Any longer wait is left to the schedule. */
const MAX_RETRY_AFTER_MS = 60_000;

/** `wait` is the least time before another try, where one may help. */
function failureOf(error: unknown): { readOnly: boolean; message: string; wait?: number } {
  const status = statusOf(error) ?? 500;
  const message = causeOf(error);
  const { response } = error as { response?: { headers: Record<string, string | undefined> } };
  const retryAfter = Number(response?.headers["retry-after"]) * 1000;
  const wait = retryAfter <= MAX_RETRY_AFTER_MS ? retryAfter : status >= 500 ? 0 : undefined;
  return { readOnly: status === 403 && !/rate limit/i.test(message), message, wait };
}

/**
 * Judges a commit and publishes the answer.
 *
 * A concurrency group orders the runs of one commit, but not a sweep, a sibling's run or a queue's, and the forge has no
 * conditional write. So every write is followed by another reading: whichever run writes last then sees what it covered.
 */
export async function gateCommit(gate: Gate, target: Target): Promise<Gated> {
  const pauses = [...PAUSES];
  const paused = async (least = 0): Promise<boolean> =>
    pauses.length > 0 && sleep(Math.max(least, pauses.shift() ?? 0), true);
  const followUps: Target[] = [];
  let standing: Outcome | undefined;
  let writes = 0;

  for (;;) {
    const { outcome, retry, ...judgement } = await gate.judge(target);
    followUps.push(...judgement.followUps);
    // A lagging event may bring a real answer, which should not wait for the retries.
    if (retry === "unreadable" && (await paused())) continue;
    const gated = { commit: target.commit, outcome: outcome ?? standing, followUps, retry, written: writes > 0 };

    try {
      if (outcome && (await gate.publish(outcome)) === "written") {
        standing = outcome;
        writes++;
        // Reading again has just failed, and this answer holds the merge.
        if (retry === "unreadable" && !letsMerge(outcome.state)) return { ...gated, written: true };
        if (writes < MAX_WRITES) continue;
        const message = "its answer kept changing, so the last one written was not confirmed";
        return { ...gated, failure: { readOnly: false, message } };
      }
    } catch (error) {
      // The write may have landed, and may be out of date by now, so it is never sent again as it was.
      const { wait, ...failure } = failureOf(error);
      if (wait !== undefined && (await paused(wait))) continue;
      return { ...gated, failure };
    }
    if (retry !== "lagging" || !(await paused())) return gated;
  }
}
