import type { Decision } from "../gate/decision.ts";
import { foldSiblings } from "../gate/siblings.ts";
import type { Posted } from "./forge.ts";
import type { Outcome, Target } from "./target.ts";

export function outcomeOf({ commit, queue }: Target, decisions: Decision[], posted: Posted): Outcome | undefined {
  const [worst, ...others] = foldSiblings(decisions, queue !== undefined);
  return worst && { commit, state: worst.state, decisions: [worst, ...others], queue, posted };
}
