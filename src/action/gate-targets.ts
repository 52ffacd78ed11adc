import PQueue from "p-queue";
import { reconcile, type CommitTask, type Reconciled } from "../engine/reconcile/reconcile.ts";
import { untilDone } from "../engine/reconcile/retry.ts";
import type { Target } from "../model/target.ts";
import type { Run } from "./runner.ts";

const AT_ONCE = 6;

/** A head that has moved leads to its merge groups, which is two steps. A head that keeps moving has runs of its own. */
const FOLLOW_UP_ROUNDS = 3;

export interface Gated extends Reconciled {
  commit: string;
  /** True when this run changed the answer on the commit. */
  written: boolean;
}

/** Gates the targets and then the commits that they lead to, each commit once a round. The last result for each is kept. */
export async function gateTargets(run: Run, targets: Target[]): Promise<Gated[]> {
  const queue = new PQueue({ concurrency: AT_ONCE });
  const results = new Map<string, Gated>();
  let round = targets;

  for (let left = FOLLOW_UP_ROUNDS; left >= 0 && round.length > 0; left--) {
    const gated = await queue.addAll(round.map((target) => () => gateCommit(run, target)));
    for (const result of gated) results.set(result.commit, result);
    // A commit that got an answer in this run was read after the event. One that got none may have lacked the hint.
    const next = gated.flatMap(({ followUps }) => followUps).filter(({ commit }) => !results.get(commit)?.outcome);
    round = [...new Map(next.map((target) => [target.commit, target])).values()];
  }
  return [...results.values()];
}

async function gateCommit({ platform, host, sleep }: Run, target: Target): Promise<Gated> {
  const tries = await untilDone({ target }, (task: CommitTask) => reconcile(platform, task, host), sleep);
  const [last] = tries;
  const written = tries.find(({ result }) => result === "written");
  return {
    ...last,
    commit: target.commit,
    outcome: last.outcome ?? written?.outcome,
    followUps: tries.flatMap(({ followUps }) => followUps),
    written: !!written,
  };
}
