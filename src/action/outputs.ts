import type { Outcome } from "../model/target.ts";
import { worstState, type Decision } from "../model/decision.ts";
import { codesOf } from "../model/finding.ts";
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

function decisionAsked({ many, pull }: Picked, [outcome]: Outcome[]): Decision | undefined {
  if (many || !outcome) return undefined;
  return pull === undefined ? outcome.decisions[0] : outcome.decisions.find((each) => each.pull.number === pull);
}

/** The outputs that action.yml declares. */
export function outputsOf(picked: Picked, outcomes: Outcome[]): Record<string, string> {
  const asked = askedFor(picked, outcomes);
  const decision = decisionAsked(picked, asked);
  const answered = decision ? [decision] : asked.flatMap(({ decisions }) => decisions);
  const results = asked
    .filter(({ queue }) => !(picked.many && queue))
    .flatMap(({ commit, decisions }) =>
      decisions.map((each) => ({
        number: each.pull.number,
        commit,
        state: each.state,
        refusals: codesOf(each.refusals),
      })),
    );
  return {
    state: worstState(asked) ?? "none",
    refusals: JSON.stringify(codesOf(answered.flatMap(({ refusals }) => refusals))),
    record: JSON.stringify(decision?.order?.record ?? {}),
    subject: decision?.subject ?? "",
    results: JSON.stringify(results),
  };
}
