import { applyRepairRules, applyRules } from "./apply-rules.ts";
import { effectOf } from "../model/catalogue.ts";
import type { Decision, State } from "../model/decision.ts";
import type { Facts } from "../model/facts.ts";
import type { Finding } from "../model/finding.ts";
import { Inquiry } from "./inquiry.ts";
import { askAheadOfVerdicts } from "./review/coverage.ts";
import { findOverride } from "./review/override.ts";
import { whoIsNext } from "./review/who-is-next.ts";
import { snapshotOf } from "./review/snapshot.ts";
import type { Question } from "../model/question.ts";
import { tooLarge } from "../model/size-limits.ts";
import { teamUnreadable, unmeasured } from "./unmeasured.ts";

export function stateOf(refusals: Finding[], otherwise: State): State {
  if (refusals.length === 0) return otherwise;
  return refusals.every(({ code }) => effectOf(code) === "waiting") ? "waiting" : "refused";
}

/**
 * The gate. While `needs` has questions the decision is a refusal: put their answers in `facts.answers`, under `keyOf`,
 * and decide again.
 */
export function decide(facts: Facts): { decision: Decision; needs: Question[] } {
  const inquiry = new Inquiry(facts);
  askAheadOfVerdicts(inquiry);
  const { pull } = facts;
  const { policy, source, location, blob } = facts.policy;
  const {
    exempt,
    inDoubt,
    unmet = [],
    retitle,
    ...findings
  } = policy ? applyRules(inquiry) : applyRepairRules(inquiry);

  const found = [...pull.overflowing.map(tooLarge), ...findings.refusals];
  const held = found.length > 0 || inDoubt;
  const override = policy && held ? inquiry.attempt(() => findOverride(inquiry)) : undefined;
  if (held) found.push(...teamUnreadable(inquiry));

  const mode = policy?.mode ?? "enforce";
  const isWhole = !override && unmeasured(inquiry).length === 0;
  const next = isWhole ? inquiry.attempt(() => whoIsNext(inquiry, { ...findings, refusals: found }, unmet)) : undefined;

  // Nobody can overrule what was not read: they would not know what they were overruling.
  const gaps = unmeasured(inquiry);
  const overridden = override !== undefined && gaps.length === 0;
  const refusals = overridden ? [] : [...gaps, ...found];
  const decision: Decision = {
    ...findings,
    ...next,
    mode,
    retitle: mode === "enforce" ? retitle : undefined,
    state: stateOf(refusals, overridden ? "overridden" : exempt ? "exempt" : "passed"),
    pull: {
      number: pull.number,
      title: pull.title,
      url: pull.url,
      author: pull.author,
      draft: pull.draft,
      openedAt: pull.openedAt,
      head: pull.head.oid,
      branch: pull.head.branch,
      base: pull.base.branch,
    },
    snapshot: snapshotOf(pull),
    refusals,
    policy: { source, location, blob },
    override: overridden ? { ...override, overruled: found } : undefined,
    unsettled: gaps.some(({ code }) => code === "forge-unreadable"),
  };
  return { decision, needs: [...inquiry.needs.values()] };
}
