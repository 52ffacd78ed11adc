import type { Decision } from "../model/decision.ts";
import type { Inquiry } from "./inquiry.ts";
import { amendments } from "./order/earlier-versions.ts";
import { carriedNotices, findOrder } from "./order/find-order.ts";
import { judgeOrder } from "./order/judge-order.ts";
import { judgeReturn } from "./order/judge-return.ts";
import { orderHistory } from "./order/order-history.ts";
import { withoutOrder } from "./order/without-order.ts";
import { errorsInForce, onlyWritesPolicy, proposedPolicy } from "./policy-change.ts";
import type { Shortfall } from "./review/shortfall.ts";
import { owedBy, verdictsOwed } from "./review/verdicts-owed.ts";
import { tally } from "./review/verdicts.ts";

/** What the rules found. A rule that stopped for want of an answer adds nothing here; the inquiry knows of it. */
export interface Findings extends Omit<Decision, "state" | "mode" | "pull" | "policy" | "override" | "unsettled"> {
  exempt?: boolean;
  unmet?: Shortfall[];
  /** A team that can't be read might hold the merge, though nothing else does. */
  inDoubt?: boolean;
}

export function applyRules(inquiry: Inquiry): Findings {
  const search = inquiry.attempt(() => findOrder(inquiry));
  const order = search?.order;
  const history = search && inquiry.attempt(() => orderHistory(inquiry, order));
  const lack =
    search && !order && !search.refusal
      ? inquiry.attempt(() => withoutOrder(inquiry, search.others, history?.versions.all ?? []))
      : undefined;
  const judged = order && judgeOrder(inquiry, order, history);
  const returned = order && history && inquiry.attempt(() => judgeReturn(inquiry, order, history));
  const proposed = inquiry.attempt(() => proposedPolicy(inquiry));
  const owed =
    history && inquiry.attempt(() => verdictsOwed(inquiry, order, history, lack ?? { owes: returned?.owes }));
  const reviews = owed && inquiry.attempt(() => tally(inquiry, judged?.order, owed.demands));
  return {
    ...judged,
    return: returned?.return,
    refusals: [
      search?.refusal,
      lack?.refusal,
      judged?.refusals,
      history?.refusals,
      returned?.refusals,
      proposed?.refusals,
      owed?.refusals,
      reviews?.refusals,
    ].flatMap((refusals) => refusals ?? []),
    notices: [
      returned?.notices,
      search && inquiry.attempt(() => carriedNotices(inquiry, search)),
      judged?.notices,
      proposed?.notices,
      owed?.notices,
      order && owed && amendments(order, history.versions, owed.notices.length > 0),
      reviews?.notices,
    ].flatMap((notices) => notices ?? []),
    owed: { count: owedBy(owed?.demands ?? []), because: owed?.because ?? [] },
    verdicts: reviews?.verdicts ?? [],
    unmet: reviews?.unmet,
    exempt: lack?.exempt,
    inDoubt: reviews?.inDoubt || history?.inDoubt,
  };
}

/** With no valid policy nothing can be judged, and the only way through is a pull request that repairs it. */
export function applyRepairRules(inquiry: Inquiry): Findings {
  const proposed = inquiry.attempt(() => proposedPolicy(inquiry));
  if (!proposed || !onlyWritesPolicy(inquiry)) {
    const refusals = [...errorsInForce(inquiry.facts), ...(proposed?.refusals ?? [])];
    return { refusals, notices: [], owed: { count: 0, because: [] }, verdicts: [] };
  }
  const reviews = inquiry.attempt(() => tally(inquiry, undefined, [{ count: 1, among: [] }]));
  return {
    refusals: [...proposed.refusals, ...(reviews?.refusals ?? [])],
    notices: [...proposed.notices, ...(reviews?.notices ?? [])],
    owed: { count: 1, because: ["it repairs a broken policy"] },
    verdicts: reviews?.verdicts ?? [],
    unmet: reviews?.unmet,
  };
}
