import { GITHUB } from "../../forges/pick-platform.ts";
import type { PolicyFacts, Time } from "../../model/facts.ts";
import type { Move } from "../../model/question.ts";
import type { History, ListedMerge, Overview, PastPull } from "../../platform/history.ts";
import type { Period } from "./read-line.ts";
import type { Case } from "./rebuild.ts";
import { sourceAt } from "./source-at.ts";
import { movesBefore, type Step } from "./steps.ts";

/** The gate's facts as they were just before a merge. `step` is absent for a merge that is not on the line. */
export function caseOf(
  archive: History,
  { overview: { owner, name }, period, steps }: { overview: Overview; period: Period; steps: Step[] },
  { merge, step, policy, past }: { merge: ListedMerge; step?: Step; policy: PolicyFacts; past: PastPull },
): Case {
  const { base: branch, landed, head, at } = merge;
  // The upper part of a stack lands on the line, though its base is the branch under it.
  const below = step && branch !== period.branch ? steps[steps.indexOf(step) + 1]?.merge : undefined;
  const stackedOn = below?.branch === branch ? below.head : undefined;
  // Any other merge on the line went into the default branch, whatever that was called then.
  const own = stackedOn === undefined ? step : undefined;
  const parent = landed?.oid === head ? undefined : landed?.parents[0];
  const pull = { ...past.pull, base: { branch, oid: stackedOn ?? own?.onto?.oid ?? parent ?? past.pull.base.oid } };
  const repository = { owner, name, defaultBranch: own ? branch : period.branch };
  const baseMoves = (since: Time): Move[] | undefined => own && movesBefore(own, since, steps, period);
  return {
    facts: { conventions: GITHUB, repository, policy, pull, answers: past.answers },
    source: sourceAt(archive, { ...past, pull }, at, baseMoves),
    doubts: past.doubts,
  };
}
