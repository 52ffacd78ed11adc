import type { Policy } from "../../model/policy.ts";
import { describeValue } from "../../model/describe-value.ts";
import { named, counted, quoted, type Finding } from "../../model/finding.ts";
import { isBot, sameAccount } from "../accounts.ts";
import { signOnExempt } from "../agent-signs.ts";
import { exemption } from "./exemption.ts";
import { GUARDED_CHANGES } from "./guarded-changes.ts";
import { outgrowing } from "./outgrown.ts";
import type { Inquiry } from "../inquiry.ts";
import type { OrderHistory } from "../order/order-history.ts";
import type { Order } from "../order/read-order.ts";
import type { WithoutOrder } from "../order/without-order.ts";
import { MAX_NAMED_REVIEWERS, tooLarge } from "../../model/size-limits.ts";

/** So many approvals, from among these logins and teams, or from anyone whom policy allows when there are none. */
export interface Demand {
  count: number;
  among: string[];
}

/** The review that a pull request owes. Each demand must be met, and one approval may serve several. */
export interface Owed {
  demands: Demand[];
  because: string[];
  refusals: Finding[];
  notices: Finding[];
}

export function owedBy(demands: Demand[]): number {
  return Math.max(0, ...demands.map(({ count }) => count));
}

function classCount({ review: { classes } }: Policy, name: string): number | undefined {
  return Object.hasOwn(classes, name) ? classes[name] : undefined;
}

function demandOf({ reading: { record, refusals, notices } }: Order, policy: Policy, whenUnclear: number): Demand {
  const { review } = record;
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

function unknownClass(order: Order, policy: Policy): Finding[] {
  const { record, lines } = order.reading;
  if (!record.review || classCount(policy, record.review.class) !== undefined) return [];
  return [
    {
      code: "review-class-unknown",
      message: `The policy has no review class ${quoted(record.review.class)}. It has ${Object.keys(policy.review.classes).map(quoted).join(", ")}.`,
      next: `have the coordinator use one of those, or add the class to "review.classes" in the policy.`,
      path: order.path,
      line: lines.review,
    },
  ];
}

function weakened(
  present: Order | undefined,
  earlier: string[],
  { order }: Policy,
  { signature }: OrderHistory,
): Finding[] {
  if (earlier.length === 0) return [];
  const who = signature?.secondParty === false ? `a coordinator other than @${signature.by}` : "a coordinator";
  const signing = present && order.coordinators.length > 0 ? `, or have ${who} sign the present order in a review` : "";
  return [
    {
      code: "review-weakened",
      message: `An order can't lower its own review: ${earlier.join(", and ")}. That still binds.`,
      next: `get the review that it asks for${signing}.`,
      path: present?.path,
      line: present?.reading.lines.review,
    },
  ];
}

function describeEarlier({ reading: { record } }: Order): string {
  const review = describeValue(record, "review");
  return `an earlier version of the order ${review ? `had review ${quoted(review)}` : "can't be read"}`;
}

/** With coordinators set, an order that none has signed is refused, and their signature may leave nothing owed. */
function whyUnsigned({ pull, policy }: Inquiry, { signature }: OrderHistory): string | undefined {
  if (!signature) {
    const noneCan = policy.order.coordinators.length === 0;
    return noneCan ? `no coordinator has signed the order, and "order.coordinators" lists none` : undefined;
  }
  const role = sameAccount(signature.by, pull.author) ? "opened this pull request" : "asked for this work";
  return signature.secondParty ? undefined : `@${signature.by}, who signed the order, ${role}`;
}

/** Why the pull request owes `review.unsigned` verdicts, if it does. */
function whyNoSecondParty(
  inquiry: Inquiry,
  present: Order | undefined,
  history: OrderHistory,
  { exempt, byPerson }: WithoutOrder,
): string | undefined {
  if (inquiry.policy.review.unsigned === 0) return undefined;
  if (byPerson) return "it is a person's, and has no order";
  if (present) {
    // An order is itself a sign of an agent, so only an exempt bot's needs no second party.
    const why = whyUnsigned(inquiry, history);
    const { author } = inquiry.pull;
    return why && author && isBot(author, inquiry.facts.conventions) && exemption(inquiry)?.length === 0
      ? undefined
      : why;
  }
  const sign = exempt && signOnExempt(inquiry, history.versions.all);
  return sign ? `its author is exempt, but it shows an agent's work: ${sign}` : undefined;
}

/** Once a verdict is owed the answer no longer depends on the diff, so no call is spent on reading it further. */
function owedByChanges(inquiry: Inquiry, present: Order | undefined, alreadyOwed: boolean): string[] {
  const rules = [...GUARDED_CHANGES, ...(present ? outgrowing(present) : [])];
  const atHand = rules.flatMap((rule) => inquiry.ifAtHand(rule) ?? []);
  const isEnough = (alreadyOwed || atHand.length > 0) && inquiry.facts.checkout === undefined;
  return [...new Set(isEnough ? atHand : inquiry.gather(rules, (rule) => rule(inquiry)))];
}

/** What the order, its earlier versions and the policy ask for. `found` is what the return, or having no order, comes to. */
export function verdictsOwed(
  inquiry: Inquiry,
  present: Order | undefined,
  history: OrderHistory,
  found: WithoutOrder,
): Owed {
  const { policy } = inquiry;
  const own = present ? demandOf(present, policy, 0) : { count: 0, among: [] };
  const demands = [own];
  const earlier: string[] = [];
  const bind = (demand: Demand, reason: string): void => {
    if (demands.some((standing) => implies(standing, demand))) return;
    demands.push(demand);
    earlier.push(reason);
  };
  for (const version of history.binding) bind(demandOf(version, policy, 1), describeEarlier(version));
  if (history.lost) bind({ count: 1, among: [] }, "an earlier version of the branch can't be fetched");

  const { minimum } = policy.review;
  const noSecondParty = whyNoSecondParty(inquiry, present, history, found);
  const unsigned = noSecondParty ? policy.review.unsigned : 0;
  const reasons = [...(found.owes ?? []), ...(inquiry.pull.fromFork ? ["it comes from a fork"] : [])];
  reasons.push(...owedByChanges(inquiry, present, minimum + unsigned + reasons.length + owedBy(demands) > 0));
  const floor = Math.max(minimum, unsigned, reasons.length > 0 ? 1 : 0);
  const raised = demands.map(({ count, among }) => ({ count: Math.max(count, floor), among }));
  const review = present?.reading.record.review;
  const tooMany = new Set(demands.flatMap(({ among }) => among)).size > MAX_NAMED_REVIEWERS;
  return {
    demands: tooMany ? [{ count: owedBy(raised), among: [] }] : raised.filter(({ count }) => count > 0),
    because: [
      ...(review && classCount(policy, review.class) ? [`the order's review class is ${quoted(review.class)}`] : []),
      ...(own.among.length > 0 ? [`the order names ${named(own.among)}`] : []),
      ...earlier,
      ...(minimum > 0 ? [`the policy asks for at least ${counted(minimum, "verdict")}`] : []),
      ...(noSecondParty ? [noSecondParty] : []),
      ...reasons,
    ],
    refusals: [...(present ? unknownClass(present, policy) : []), ...(tooMany ? [tooLarge("named reviewers")] : [])],
    notices: weakened(present, earlier, policy, history),
  };
}
