import type { Judgement, Outcome, Target } from "../model/target.ts";
import { letsMerge } from "../model/decision.ts";
import { createPauses, failureOf } from "./retrying.ts";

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

const MAX_WRITES = 4;

/**
 * Judges a commit and publishes the answer.
 *
 * A concurrency group orders the runs of one commit, but not a sweep, a sibling's run or a queue's, and the forge has no
 * conditional write. So every write is followed by another reading: whichever run writes last then sees what it covered.
 */
export async function gateCommit(gate: Gate, target: Target): Promise<Gated> {
  const paused = createPauses();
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
