import PQueue from "p-queue";
import type { Target } from "../model/target.ts";
import { type Gate, gateCommit, type Gated } from "./gate-commit.ts";

const AT_ONCE = 6;

/** A head that has moved leads to its merge groups, which is two steps. A head that keeps moving has runs of its own. */
const FOLLOW_UP_ROUNDS = 3;

/** Gates the targets and then the commits that they lead to, each commit once a round. The last result for each is kept. */
export async function gateTargets(gate: Gate, targets: Target[]): Promise<Gated[]> {
  const queue = new PQueue({ concurrency: AT_ONCE });
  const results = new Map<string, Gated>();
  let round = targets;

  for (let left = FOLLOW_UP_ROUNDS; left >= 0 && round.length > 0; left--) {
    const gated = await queue.addAll(round.map((target) => () => gateCommit(gate, target)));
    for (const result of gated) results.set(result.commit, result);
    // A commit that got an answer in this run was read after the event. One that got none may have lacked the hint.
    const next = gated.flatMap(({ followUps }) => followUps).filter(({ commit }) => !results.get(commit)?.outcome);
    round = [...new Map(next.map((target) => [target.commit, target])).values()];
  }
  return [...results.values()];
}
