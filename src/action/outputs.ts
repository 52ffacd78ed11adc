import type { Outcome } from "../evaluate/target.ts";
import { type Decision, STATES, type State } from "../gate/decision.ts";
import type { Picked } from "./pick-targets.ts";

/** The outcomes that the run was asked for, without those that it only kept up to date. */
export function askedFor({ many, pull, targets }: Picked, outcomes: Outcome[]): Outcome[] {
  if (many) return outcomes;
  const [target] = targets;
  const own = outcomes.find(({ commit }) => commit === target?.commit);
  if (pull === undefined || target?.queue) return own ? [own] : [];
  // When the head has moved, the pull request's answer is on a later commit than the event's.
  const present = outcomes.findLast(
    ({ queue, decisions }) => !queue && decisions.some((decision) => decision.pull.number === pull),
  );
  return [present ?? own ?? []].flat();
}

function codesOf(decisions: Decision[]): string[] {
  return [...new Set(decisions.flatMap(({ refusals }) => refusals.map(({ code }) => code)))];
}

function worstOf(outcomes: Outcome[]): State | undefined {
  return STATES.findLast((state) => outcomes.some((outcome) => outcome.state === state));
}

function decisionAsked({ many, pull }: Picked, [outcome]: Outcome[]): Decision | undefined {
  if (many || !outcome) return undefined;
  return pull === undefined ? outcome.decisions[0] : outcome.decisions.find((each) => each.pull.number === pull);
}

/** The outputs that action.yml declares. */
export function outputsOf(picked: Picked, outcomes: Outcome[]): Record<string, string> {
  const asked = askedFor(picked, outcomes);
  const decision = decisionAsked(picked, asked);
  const results = asked
    .filter(({ queue }) => !(picked.many && queue))
    .flatMap(({ commit, decisions }) =>
      decisions.map((each) => ({ number: each.pull.number, commit, state: each.state, refusals: codesOf([each]) })),
    );
  return {
    state: worstOf(asked) ?? "none",
    refusals: JSON.stringify(codesOf(decision ? [decision] : asked.flatMap(({ decisions }) => decisions))),
    record: JSON.stringify(decision?.order?.record ?? {}),
    subject: decision?.subject ?? "",
    results: JSON.stringify(results),
  };
}
