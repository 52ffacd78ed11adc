import type { Decision } from "../../model/decision.ts";
import type { Inquiry } from "../inquiry.ts";
import { isOrderAlone } from "../review/eligibility.ts";
import { spellsBase } from "./base.ts";
import type { OrderHistory } from "./order-history.ts";
import { isForBranch, roundOf, type Order } from "./read-order.ts";
import { isValid } from "./signatures.ts";
import { unsafeTask } from "./task.ts";

const MAX_SUBJECT_CHARACTERS = 256;

/** The whole task where it fits in a subject, or else as many whole words as do. */
function subjectOf(task: string): string {
  const characters = Array.from(task);
  if (characters.length <= MAX_SUBJECT_CHARACTERS) return task;
  const space = characters.lastIndexOf(" ", MAX_SUBJECT_CHARACTERS - 1);
  return `${characters.slice(0, space > 0 ? space : MAX_SUBJECT_CHARACTERS - 1).join("")}…`;
}

/** An earlier version is a round if a present commit writes it and, where there are coordinators, one signed it. */
function isRound(inquiry: Inquiry, { blob }: Order, { versions: { kept }, signatures }: OrderHistory): boolean {
  const commit = kept.get(blob);
  const isSigned = signatures.some((one) => isValid(one) && one.blob === blob);
  if (!commit || (inquiry.policy.order.coordinators.length > 0 && !isSigned)) return false;
  // Where it came with no work and the very next commit replaced it, that was a correction.
  return !([...kept.values()].some(({ parents }) => parents[0]?.oid === commit.oid) && isOrderAlone(inquiry, commit));
}

/**
 * The rounds of the work, oldest first. Where the first calls itself a later round, the one that began the work was
 * squashed away or never signed, and is looked for among the other versions.
 */
function roundsOf(inquiry: Inquiry, present: Order, history: OrderHistory): Order[] {
  const earlier = history.versions.all
    .flatMap(({ order }) => (order && order !== present && isForBranch(inquiry, order) ? [order] : []))
    .filter((order) => order.record.task !== undefined && !unsafeTask(order))
    .sort((one, other) => roundOf(one) - roundOf(other));
  if (earlier.every(({ record }) => record.task === present.record.task)) return [present];
  const rounds = inquiry.filter(earlier, (order) => isRound(inquiry, order, history));
  const isLater = (order: Order): boolean =>
    roundOf(order) > 1 || spellsBase(order.record.base?.name, inquiry.pull.head.branch);
  const first = isLater(rounds[0] ?? present) ? earlier.findLast((order) => !isLater(order)) : undefined;
  return [...(first ? [first] : []), ...rounds, present];
}

/** The subject is the task that began the work. The forge's own merge button takes it from the title. */
export function mergeSubject(
  inquiry: Inquiry,
  order: Order,
  history: OrderHistory,
): Pick<Decision, "rounds" | "subject" | "retitle"> {
  const { conventions, pull, policy } = inquiry;
  const records = roundsOf(inquiry, order, history).map(({ record }) => record);
  const task = records[0]?.task;
  if (task === undefined || unsafeTask(order)) return {};
  const subject = subjectOf(task);
  const differs = pull.title !== undefined && pull.title !== subject;
  if (differs && policy.title !== "sync" && !conventions.gateMerges) {
    inquiry.notice({
      code: "title-differs",
      message: `The pull request's title is not the order's task, so ${conventions.name}'s merge button won't make the task the subject.`,
      next: `edit the title, set "title: sync" in the policy, or merge with "ordergate merge".`,
    });
  }
  const rounds = [...new Map(records.map(({ task, reason }) => [task, { task, reason }])).values()];
  const retitles = differs && policy.title === "sync" && policy.mode === "enforce";
  return { subject, rounds: rounds.length > 1 ? rounds : undefined, retitle: retitles ? subject : undefined };
}
