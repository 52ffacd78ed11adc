import { answerAt, type Merge, type PostedState } from "../../model/merge.ts";
import type { Records } from "../../platform/records.ts";
import { afterFailure, afterPause, type Host, type Next, type Retried } from "../reconcile/retry.ts";

export interface MergesTask extends Retried {
  pulls: number[];
  /** Nothing says that they were merged, so a merge that isn't shown is not waited for. */
  perhapsUnmerged?: boolean;
}

interface Recorded {
  merge: Merge;
  state: PostedState;
  result: "written" | "unchanged" | "abandoned";
}

/**
 * One try at posting the final record on each pull request's merge commit, where none stands. It gives those that the
 * forge shows as merged, and when to try again for those left. It never rejects.
 */
export async function reconcileMerges<Task extends MergesTask>(
  { records }: { records: Records },
  task: Task,
  host: Host,
): Promise<{ merges: Recorded[]; failure?: unknown; next?: Next<Task> }> {
  const merges: Recorded[] = [];
  const left = new Set(task.pulls);
  try {
    for (const number of task.pulls) {
      const { merge, record } = (await records.merge(number)) ?? {};
      const abandoned = record && host.queue && !(await host.queue.holdsLock());
      if (!abandoned) await record?.(host);
      const result = abandoned ? "abandoned" : record ? "written" : "unchanged";
      if (merge) merges.push({ merge, state: answerAt(merge).state, result });
      if (merge ? !abandoned : task.perhapsUnmerged) left.delete(number);
    }
    return { merges, next: left.size > 0 ? afterPause({ ...task, pulls: [...left] }, host) : undefined };
  } catch (failure) {
    return { merges, failure, next: afterFailure({ ...task, pulls: [...left] }, host, failure) };
  }
}

/** Recent merges that have no record. One that this host never reported on may be from before it was installed. */
export async function unrecordedMerges({ records }: { records: Records }): Promise<Merge[]> {
  return (await records.recentMerges()).filter((merge) => answerAt(merge).result);
}
