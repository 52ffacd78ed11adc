import { DEFAULT_POLICY } from "../policy/default-policy.ts";
import type { Policy } from "../model/policy.ts";
import { amendments } from "./order/amendments.ts";
import { barOf, owedBy } from "./review/verdicts-owed.ts";
import type { Decision } from "../model/decision.ts";
import { exemption } from "./review/exemption.ts";
import { findOrder, lackOfOrder } from "./order/find-order.ts";
import type { Finding } from "../model/finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { judgeOrder } from "./order/judge-order.ts";
import { orderHistory } from "./order/earlier-versions.ts";
import { orderPlaces } from "../policy/order-paths.ts";
import type { Order } from "./order/read-order.ts";
import { onlyWritesPolicy, proposedErrors, standingErrors } from "./policy-change.ts";
import { titleAdvice } from "./order/title.ts";
import { tally } from "./review/verdicts.ts";

/** What the rules found. A rule that stopped for want of an answer adds nothing here; the inquiry knows of it. */
export interface Findings extends Pick<
  Decision,
  "refusals" | "notices" | "order" | "owed" | "verdicts" | "subject" | "retitle"
> {
  exempt?: boolean;
  /** A team that can't be read might hold the merge, though nothing else does. */
  inDoubt?: boolean;
}

/** For a pull request with no order: the refusal, or, for an exempt author, what still asks for a verdict. */
function withoutOrder(inquiry: Inquiry, policy: Policy, strays: Order[]): { refusal?: Finding; stillOwed?: string[] } {
  const stillOwed = exemption(inquiry, policy);
  return stillOwed ? { stillOwed } : { refusal: lackOfOrder(inquiry, policy, strays) };
}

function owedUnsigned(inquiry: Inquiry, policy: Policy): number {
  const { unsigned } = policy.review;
  if (unsigned === 0 || policy.order.coordinators.length > 0) return 0;
  return exemption(inquiry, policy)?.length === 0 ? 0 : unsigned;
}

export function applyRules(inquiry: Inquiry, policy: Policy): Findings {
  const { pull } = inquiry;
  const places = orderPlaces(policy.order.paths, pull.head.branch);
  const search = inquiry.attempt(() => findOrder(inquiry, places));
  const order = search && "order" in search ? search.order : undefined;
  const lack =
    search && "strays" in search ? inquiry.attempt(() => withoutOrder(inquiry, policy, search.strays)) : undefined;
  const history = search && inquiry.attempt(() => orderHistory(inquiry, places, policy, order));
  const judged = order && judgeOrder(inquiry, policy, order, history);
  const bar =
    history &&
    inquiry.attempt(() =>
      barOf(inquiry, policy, order, history, lack?.stillOwed ?? [], order ? owedUnsigned(inquiry, policy) : 0),
    );
  const reviews = bar && inquiry.attempt(() => tally(inquiry, { policy, places, orderPath: order?.path }, bar.demands));
  const title = titleAdvice(policy, pull.title, judged?.subject);
  return {
    refusals: [
      search && "refusal" in search ? search.refusal : lack?.refusal,
      judged?.refusals,
      history?.refusal,
      inquiry.attempt(() => proposedErrors(inquiry)),
      bar?.refusals,
      reviews?.refusals,
    ].flatMap((refusals) => refusals ?? []),
    notices: [
      judged?.notices,
      bar?.notices,
      order && bar && amendments(order, history.earlier, bar.notices.length > 0),
      title.notices,
    ].flatMap((notices) => notices ?? []),
    order: judged?.order,
    owed: { count: owedBy(bar?.demands ?? []), because: bar?.because ?? [] },
    verdicts: reviews?.verdicts ?? [],
    subject: judged?.subject,
    retitle: title.retitle,
    exempt: lack?.stillOwed !== undefined,
    inDoubt: reviews?.inDoubt || history?.inDoubt,
  };
}

/** With no valid policy nothing can be judged, and the only way through is a pull request that repairs it. */
export function applyRepairRules(inquiry: Inquiry): Findings {
  const places = orderPlaces(DEFAULT_POLICY.order.paths, inquiry.pull.head.branch);
  const proposed = inquiry.attempt(() => proposedErrors(inquiry));
  if (!proposed || !onlyWritesPolicy(inquiry, places)) {
    const refusals = [...standingErrors(inquiry.facts.policy), ...(proposed ?? [])];
    return { refusals, notices: [], owed: { count: 0, because: [] }, verdicts: [] };
  }
  const reviews = inquiry.attempt(() => tally(inquiry, { policy: DEFAULT_POLICY, places }, [{ count: 1, among: [] }]));
  return {
    refusals: [...proposed, ...(reviews?.refusals ?? [])],
    notices: [],
    owed: { count: 1, because: ["it repairs a broken policy"] },
    verdicts: reviews?.verdicts ?? [],
  };
}
