import { reconcileMerges, unrecordedMerges, type MergesTask } from "../engine/merge/record-merge.ts";
import { untilDone } from "../engine/reconcile/retry.ts";
import { causeOf } from "../model/failure.ts";
import { kindOf } from "../model/forge-error.ts";
import { isUnverified } from "../model/merge.ts";
import { runnerLog } from "../report/escape.ts";
import type { Picked } from "./pick-target.ts";
import type { Run } from "./runner.ts";

/**
 * Posts the final record of the pull request that has just closed, or was asked for. A sweep posts those that recent
 * merges lack, since a merge made with a job's token starts no run.
 */
export async function recordMerges(run: Run, { pull, closed, sweeps }: Picked): Promise<void> {
  const { core, platform, host, sleep } = run;

  function report(failure: unknown): void {
    // The next sweep tries again, and a token that may not write never will succeed.
    const readOnly = kindOf(failure) === "forbidden";
    const next = readOnly ? "It needs checks: write, on an event that may write." : "Run the job again.";
    const text = runnerLog(`Could not post the record of a merge: ${causeOf(failure)}. ${next}`);
    if (sweeps || readOnly) core.warning(text);
    else core.setFailed(text);
  }

  const owed = pull === undefined ? await unrecordedMerges(platform).catch(report) : [{ number: pull }];
  const first: MergesTask = { pulls: owed?.map(({ number }) => number) ?? [], perhapsUnmerged: closed !== "merged" };
  const tries = await untilDone(first, (task) => reconcileMerges(platform, task, host), sleep);
  const recorded = tries.flatMap(({ merges }) => merges);
  for (const { merge, state, result } of recorded) {
    const through = !isUnverified(state);
    const line = `#${merge.number} merged by ${merge.by ?? "a deleted account"}: ${through ? state : "merged-unverified"}`;
    core[through ? "info" : "warning"](runnerLog(`${line} (${result === "written" ? "published" : result})`));
  }
  const [{ failure }] = tries;
  if (failure) report(failure);
  else if (closed === "merged" && recorded.length === 0)
    core.setFailed(`GitHub does not show the merge of #${pull}. Run the job again.`);
}
