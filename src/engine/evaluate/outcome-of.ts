import type { Decision } from "../../model/decision.ts";
import { foldSiblings } from "../../gate/siblings.ts";
import type { Outcome, Posted, Target } from "../../model/target.ts";

export function outcomeOf({ commit, queue }: Target, decisions: Decision[], posted: Posted): Outcome | undefined {
  const [worst, ...others] = foldSiblings(decisions, queue !== undefined);
  return worst && { commit, state: worst.state, decisions: [worst, ...others], queue, posted };
}
