import { letsMerge, STATES, type Decision } from "../model/decision.ts";
import { codesOf, quoted, type Finding } from "../model/finding.ts";

function worstFirst(one: Decision, other: Decision): number {
  return STATES.indexOf(other.state) - STATES.indexOf(one.state) || (one.pull.number ?? 0) - (other.pull.number ?? 0);
}

function heldBy({ pull, state, refusals }: Decision, mergeGroup: boolean): Finding {
  const relation = mergeGroup
    ? "is in the same merge group"
    : `has the same head commit${pull.base ? `, targets ${quoted(pull.base)},` : ""}`;
  const codes = codesOf(refusals).join(", ");
  return {
    code: "sibling-refused",
    message: `Pull request #${pull.number} ${relation} and is ${state} (${codes}). A result belongs to a commit, so it holds for both.`,
    next: `settle or close #${pull.number}.`,
  };
}

/** Decisions that share one result, the worst first. Each one is held by any other that is. */
export function foldSiblings(decisions: Decision[], mergeGroup: boolean): Decision[] {
  const sorted = decisions.toSorted(worstFirst);
  const held = sorted.filter(({ state }) => !letsMerge(state));
  return sorted.map((decision) => {
    const holds = held.filter((other) => other !== decision).map((other) => heldBy(other, mergeGroup));
    return { ...decision, state: held[0]?.state ?? decision.state, refusals: [...decision.refusals, ...holds] };
  });
}
