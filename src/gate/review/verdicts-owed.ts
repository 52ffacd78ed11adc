import { describeValue } from "../../model/describe-value.ts";
import { counted, named, quoted } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { MAX_NAMED_REVIEWERS, tooLarge } from "../../model/size-limits.ts";
import { openedByBot, sameAccount } from "../accounts.ts";
import { orderSign, plainSign, trailerSign } from "../agent-signs.ts";
import type { Inquiry } from "../inquiry.ts";
import type { OrderHistory } from "../order/order-history.ts";
import type { Order } from "../order/read-order.ts";
import type { WithoutOrder } from "../order/without-order.ts";
import { exemption } from "./exemption.ts";
import { guardedChanges } from "./guarded-changes.ts";

/** So many approvals, from among these logins and teams, or from anyone whom policy allows when there are none. */
export interface Demand {
  count: number;
  among: string[];
}

/** The review that a pull request owes. Each demand must be met, and one approval may serve several. */
interface Owed {
  demands: Demand[];
  because: string[];
}

export function owedBy(demands: Demand[]): number {
  return Math.max(0, ...demands.map(({ count }) => count));
}

function classCount({ review: { classes } }: Policy, name: string): number | undefined {
  return Object.hasOwn(classes, name) ? classes[name] : undefined;
}

function demandOf({ record: { review }, refusals, notices }: Order, policy: Policy, whenUnclear: number): Demand {
  if (!review) {
    const garbled = refusals.length > 0 || notices.some(({ code }) => code === "order-review-invalid");
    return { count: garbled ? whenUnclear : 0, among: [] };
  }
  const count = classCount(policy, review.class) ?? whenUnclear;
  return { count: Math.max(count, review.reviewers.length > 0 ? 1 : 0), among: review.reviewers };
}

/** Whether meeting `one` always meets `other`. */
function implies(one: Demand, other: Demand): boolean {
  const wider = new Set(other.among.map((name) => name.toLowerCase()));
  const within = wider.size === 0 || (one.among.length > 0 && one.among.every((name) => wider.has(name.toLowerCase())));
  return one.count >= other.count && within;
}

/** What the order asks for, and what its earlier versions do beyond that. */
function orderedReview(inquiry: Inquiry, order: Order | undefined, history: OrderHistory): Owed {
  const { policy } = inquiry;
  const review = order?.record.review;
  const place = { path: order?.path, line: order?.lines.review };
  const demands = [order ? demandOf(order, policy, 0) : { count: 0, among: [] }];
  const because: string[] = [];
  if (review) {
    const count = classCount(policy, review.class);
    if (count) because.push(`the order's review class is ${quoted(review.class)}`);
    if (review.reviewers.length > 0) because.push(`the order names ${named(review.reviewers)}`);
    if (count === undefined) {
      const message = `The policy has no review class ${quoted(review.class)}. It has ${Object.keys(policy.review.classes).map(quoted).join(", ")}.`;
      const next = `have the coordinator use one of those, or add the class to "review.classes" in the policy.`;
      inquiry.refuse({ code: "review-class-unknown", message, next, ...place });
    }
  }

  const earlier: string[] = [];
  const bind = (demand: Demand, reason: string): void => {
    if (demands.some((standing) => implies(standing, demand))) return;
    demands.push(demand);
    earlier.push(`an earlier version of the ${reason}`);
  };
  for (const version of history.binding) {
    const asked = describeValue(version.record, "review");
    bind(demandOf(version, policy, 1), asked ? `order had review ${quoted(asked)}` : "order can't be read");
  }
  if (history.lost) bind({ count: 1, among: [] }, "branch can't be fetched");
  if (earlier.length > 0) {
    const { signature } = history;
    const who = signature?.secondParty === false ? `a coordinator other than @${signature.by}` : "a coordinator";
    const canSign = order && policy.order.coordinators.length > 0;
    inquiry.notice({
      code: "review-weakened",
      message: `An order can't lower its own review: ${earlier.join(", and ")}. That still binds.`,
      next: `get the review that it asks for${canSign ? `, or have ${who} sign the present order in a review` : ""}.`,
      ...place,
    });
  }
  return { demands, because: [...because, ...earlier] };
}

/** With coordinators set, an order that none has signed is refused, and their signature may leave nothing owed. */
function whyUnsigned(inquiry: Inquiry, { signature }: OrderHistory): string | undefined {
  if (signature ? signature.secondParty : inquiry.policy.order.coordinators.length > 0) return undefined;
  // An order is itself a sign of an agent, so only an exempt bot's needs no second party.
  if (openedByBot(inquiry) && exemption(inquiry)?.length === 0) return undefined;
  if (!signature) return `no coordinator has signed the order, and "order.coordinators" lists none`;
  const role = sameAccount(signature.by, inquiry.pull.author) ? "opened this pull request" : "asked for this work";
  return `@${signature.by}, who signed the order, ${role}`;
}

/** Why a pull request that has no order owes what an unsigned one does. */
function whyUnordered(inquiry: Inquiry, { versions }: OrderHistory, lack: WithoutOrder): string | undefined {
  if (lack.byPerson) return "it is a person's, and has no order";
  // A bot is exempt as what it is, and may quote others' trailers.
  if (!lack.exempt || openedByBot(inquiry)) return undefined;
  const sign = plainSign(inquiry) ?? trailerSign(inquiry) ?? orderSign(inquiry, versions.all);
  return sign && `its author is exempt, but it shows an agent's work: ${sign}`;
}

/** What the order, its earlier versions and the policy ask for. `found` is what the return, or having no order, comes to. */
export function verdictsOwed(
  inquiry: Inquiry,
  order: Order | undefined,
  history: OrderHistory,
  found: WithoutOrder,
): Owed {
  const { minimum, unsigned } = inquiry.policy.review;
  const { demands, because } = orderedReview(inquiry, order, history);
  let floor = 0;
  const owe = (count: number, reason: string | undefined): void => {
    if (count === 0 || reason === undefined) return;
    floor = Math.max(floor, count);
    because.push(reason);
  };
  owe(minimum, `the policy asks for at least ${counted(minimum, "verdict")}`);
  if (unsigned > 0) owe(unsigned, order ? whyUnsigned(inquiry, history) : whyUnordered(inquiry, history, found));
  for (const reason of found.owes ?? []) owe(1, reason);
  if (inquiry.pull.fromFork) owe(1, "it comes from a fork");
  for (const reason of guardedChanges(inquiry, order, floor + owedBy(demands) > 0)) owe(1, reason);

  const raised = demands.map(({ count, among }) => ({ count: Math.max(count, floor), among }));
  if (new Set(demands.flatMap(({ among }) => among)).size <= MAX_NAMED_REVIEWERS)
    return { demands: raised.filter(({ count }) => count > 0), because };
  inquiry.refuse(tooLarge("named reviewers"));
  return { demands: [{ count: owedBy(raised), among: [] }], because };
}
