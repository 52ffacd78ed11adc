import type { GatePlatform } from "../../platform/platform.ts";
import { recordMerge, type Recorded } from "../merge/record-merge.ts";
import { afterFailure, afterPause, type Host, type Next, type Retried } from "./retry.ts";

export interface MergesTask extends Retried {
  pulls: number[];
  /** Nothing says that they were merged, so a merge that isn't shown is not waited for. */
  perhapsUnmerged?: boolean;
}

export interface ReconciledMerges<Task = MergesTask> {
  /** Those that the forge shows as merged. */
  merges: Extract<Recorded, { merge: object }>[];
  failure?: unknown;
  next?: Next<Task>;
}

/** One try at posting the final record of each pull request, and when to try again for those left. It never rejects. */
export async function reconcileMerges<Task extends MergesTask>(
  platform: Pick<GatePlatform, "records">,
  task: Task,
  host: Host,
): Promise<ReconciledMerges<Task>> {
  const options = {
    docsUrl: host.docsUrl,
    detailsUrl: host.detailsUrl,
    mayWrite: () => host.queue?.holdsLock() ?? true,
  };
  const merges: ReconciledMerges["merges"] = [];
  const left = new Set(task.pulls);
  try {
    for (const pull of task.pulls) {
      const recorded = await recordMerge(platform, pull, options);
      if (recorded.merge) merges.push(recorded);
      if (recorded.merge ? recorded.result !== "abandoned" : task.perhapsUnmerged) left.delete(pull);
    }
    return { merges, next: left.size > 0 ? afterPause({ ...task, pulls: [...left] }, host) : undefined };
  } catch (failure) {
    return { merges, failure, next: afterFailure({ ...task, pulls: [...left] }, host, failure) };
  }
}
