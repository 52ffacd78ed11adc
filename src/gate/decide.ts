import { effectOf } from "../model/catalogue.ts";
import type { Decision, State } from "../model/decision.ts";
import type { Facts } from "../model/facts.ts";
import type { Finding } from "../model/finding.ts";
import type { Question } from "../model/question.ts";
import { tooLarge } from "../model/size-limits.ts";
import { Inquiry } from "./inquiry.ts";
import { findOrder } from "./order/find-order.ts";
import { judgeOrder } from "./order/judge-order.ts";
import { judgeReturn } from "./order/judge-return.ts";
import { mergeSubject } from "./order/merge-subject.ts";
import { orderHistory } from "./order/order-history.ts";
import { cameLate, noteAmendments } from "./order/versions.ts";
import { withoutOrder } from "./order/without-order.ts";
import { errorsInForce, judgeProposedPolicy, onlyWritesPolicy } from "./policy-change.ts";
import { askAheadOfVerdicts } from "./review/coverage.ts";
import { findOverride } from "./review/override.ts";
import { snapshotOf } from "./review/snapshot.ts";
import { owedBy, verdictsOwed } from "./review/verdicts-owed.ts";
import { tally, type Tally } from "./review/verdicts.ts";
import { whoIsNext } from "./review/who-is-next.ts";
import { teamUnreadable, unmeasured } from "./unmeasured.ts";

/** What the rules come to, besides the refusals and notices that they give the inquiry. */
type Judged = Partial<Tally> &
  Pick<Decision, "order" | "return" | "rounds" | "subject" | "retitle" | "owed"> & { exempt?: boolean };

/** Each rule runs as soon as those that it builds on have finished, so that their questions go side by side. */
function applyRules(inquiry: Inquiry): Judged {
  const search = inquiry.attempt(() => findOrder(inquiry));
  const { order, strays } = search ?? {};
  const measured = order && judgeOrder(inquiry, order);
  const history = search && inquiry.attempt(() => orderHistory(inquiry, order));
  const { signature, versions } = history ?? {};
  const judged = measured && { ...measured, signedBy: signature?.by, signature, late: versions && cameLate(versions) };
  const lack = strays && inquiry.attempt(() => withoutOrder(inquiry, strays, versions?.all ?? []));
  const subject = order && history && inquiry.attempt(() => mergeSubject(inquiry, order, history));
  const returned = order && history && inquiry.attempt(() => judgeReturn(inquiry, order, history));
  inquiry.attempt(() => judgeProposedPolicy(inquiry));
  const owed = history && inquiry.attempt(() => verdictsOwed(inquiry, order, history, lack ?? returned ?? {}));
  if (order && versions && owed) noteAmendments(inquiry, order, versions);
  return {
    order: judged,
    ...subject,
    return: returned?.return,
    owed: { count: owedBy(owed?.demands ?? []), because: owed?.because ?? [] },
    exempt: lack?.exempt,
    ...(owed && inquiry.attempt(() => tally(inquiry, judged, owed.demands))),
  };
}

/** With no valid policy nothing can be judged, and the only way through is a pull request that repairs it. */
function applyRepairRules(inquiry: Inquiry): Judged {
  const isRepair = onlyWritesPolicy(inquiry);
  if (!isRepair) inquiry.refuse(...errorsInForce(inquiry.facts));
  inquiry.attempt(() => judgeProposedPolicy(inquiry));
  if (!isRepair) return { owed: { count: 0, because: [] } };
  const reviews = inquiry.attempt(() => tally(inquiry, undefined, [{ count: 1, among: [] }]));
  return { owed: { count: 1, because: ["it repairs a broken policy"] }, ...reviews };
}

export function stateOf(refusals: Finding[], otherwise: State): State {
  if (refusals.length === 0) return otherwise;
  return refusals.every(({ code }) => effectOf(code) === "waiting") ? "waiting" : "refused";
}

/**
 * The gate. While `needs` has questions the decision is a refusal: put their answers in `facts.answers`, under `keyOf`,
 * and decide again.
 */
export function decide(facts: Facts): { decision: Decision; needs: Question[] } {
  const { number, title, url, author, draft, openedAt, head, base, overflowing } = facts.pull;
  const { policy, source, location, blob } = facts.policy;
  const inquiry = new Inquiry(facts);
  inquiry.refuse(...overflowing.map(tooLarge));
  askAheadOfVerdicts(inquiry);
  const { exempt, unmet = [], verdicts = [], ...judged } = policy ? applyRules(inquiry) : applyRepairRules(inquiry);

  const isHeld = inquiry.refusals.length > 0 || inquiry.inDoubt;
  const override = policy && isHeld ? inquiry.attempt(() => findOverride(inquiry)) : undefined;
  if (isHeld && inquiry.gaps.hiddenTeams.size > 0) inquiry.refuse(teamUnreadable(inquiry));
  const isWhole = !override && unmeasured(inquiry).length === 0;
  const next = isWhole ? inquiry.attempt(() => whoIsNext(inquiry, judged.order, { verdicts, unmet })) : undefined;

  // Nobody can overrule what was not read: they would not know what they were overruling.
  const gaps = unmeasured(inquiry);
  const overridden = override !== undefined && gaps.length === 0;
  const refusals = overridden ? [] : [...gaps, ...inquiry.refusals];
  const decision: Decision = {
    state: stateOf(refusals, overridden ? "overridden" : exempt ? "exempt" : "passed"),
    mode: inquiry.policy.mode,
    pull: { number, title, url, author, draft, openedAt, head: head.oid, branch: head.branch, base: base.branch },
    snapshot: snapshotOf(facts.pull),
    refusals,
    notices: inquiry.notices,
    ...judged,
    policy: { source, location, blob },
    verdicts,
    ...next,
    override: overridden ? { ...override, overruled: inquiry.refusals } : undefined,
    unsettled: gaps.some(({ code }) => code === "forge-unreadable"),
  };
  return { decision, needs: [...inquiry.gaps.needs.values()] };
}
