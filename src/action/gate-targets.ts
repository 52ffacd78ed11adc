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

interface Pace {
  /** Given by a sweep, and asked before each commit. One that is refused, or told to wait, is left out. */
  mayStart?: () => Promise<boolean>;
  atOnce?: number;
}

/** Gates the targets and then the commits that they lead to, each commit once a round. The last result for each is kept. */
export async function gateTargets(run: Run, targets: Target[], pace: Pace = {}): Promise<Gated[]> {
  const { mayStart, atOnce = AT_ONCE } = pace;
  const queue = new PQueue({ concurrency: atOnce });
  const results = new Map<string, Gated>();
  let round = targets;

  async function gate(target: Target): Promise<Gated[]> {
    if (!mayStart) return [await gateCommit(run, target)];
    if (!(await mayStart())) return [];
    const gated = await gateCommit({ ...run, host: { ...run.host, sweeping: true } }, target);
    return gated.retry === "unreadable" && gated.result === "abandoned" ? [] : [gated];
  }

  for (let left = FOLLOW_UP_ROUNDS; left >= 0 && round.length > 0; left--) {
    const gated = (await queue.addAll(round.map((target) => () => gate(target)))).flat();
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
