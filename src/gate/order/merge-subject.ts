import type { Decision } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { isOrderAlone } from "../review/independence.ts";
import { namesAsBase } from "./base.ts";
import type { OrderHistory } from "./order-history.ts";
import { namesBranch, roundOf, type Order } from "./read-order.ts";
import { unsafeTask } from "./task.ts";

const MAX_SUBJECT_CHARACTERS = 256;

/** The whole task where it fits in a subject, or else as many whole words as do. */
function subjectOf(task: string): string {
  const characters = Array.from(task);
  if (characters.length <= MAX_SUBJECT_CHARACTERS) return task;
  const space = characters.lastIndexOf(" ", MAX_SUBJECT_CHARACTERS - 1);
  return `${characters.slice(0, space > 0 ? space : MAX_SUBJECT_CHARACTERS - 1).join("")}…`;
}

/** Whether the very next commit replaced a version that came with no work: that is a correction, and no round. */
function isDraft(inquiry: Inquiry, { blob }: Order, { versions: { kept } }: OrderHistory): boolean {
  const commit = kept.get(blob);
  if (!commit || ![...kept.values()].some(({ parents }) => parents[0]?.oid === commit.oid)) return false;
  return isOrderAlone(inquiry, commit);
}

/**
 * The rounds of the work, oldest first. An earlier version is a round if a present commit writes it and, where there are
 * coordinators, one signed it. Where the first of those calls itself a later round, the one that began the work was
 * squashed away or never signed, and is looked for among the rest.
 */
function roundsOf(inquiry: Inquiry, present: Order, history: OrderHistory): Order[] {
  const { branch } = inquiry.pull.head;
  const { versions, signed } = history;
  const earlier = versions.all
    .flatMap(({ order }) => (order && order !== present && namesBranch(order, branch) ? [order] : []))
    .filter(({ reading }) => reading.record.task !== undefined && unsafeTask(reading).length === 0)
    .sort((one, other) => roundOf(one) - roundOf(other));
  if (earlier.every(({ reading }) => reading.record.task === present.reading.record.task)) return [present];
  const kept = earlier.filter(
    ({ blob }) => versions.kept.has(blob) && (inquiry.policy.order.coordinators.length === 0 || signed.has(blob)),
  );
  const rounds = inquiry.gather(kept, (order) => (isDraft(inquiry, order, history) ? [] : [order]));
  const isLater = (order: Order): boolean => roundOf(order) > 1 || namesAsBase(order, branch);
  const first = isLater(rounds[0] ?? present) ? earlier.findLast((order) => !isLater(order)) : undefined;
  return [...(first ? [first] : []), ...rounds, present];
}

/** The subject is the task that began the work. The forge's own merge button takes it from the title. */
export function mergeSubject(
  inquiry: Inquiry,
  order: Order,
  history: OrderHistory,
): Partial<Pick<Decision, "rounds" | "subject" | "retitle" | "notices">> {
  const { conventions, pull } = inquiry.facts;
  const records = roundsOf(inquiry, order, history).map(({ reading }) => reading.record);
  const task = records[0]?.task;
  if (task === undefined || unsafeTask(order.reading).length > 0) return {};
  const rounds = new Map(records.map(({ task, reason }) => [task, { task, reason }]));
  const found = { subject: subjectOf(task), rounds: rounds.size > 1 ? [...rounds.values()] : undefined };
  if (pull.title === undefined || pull.title === found.subject) return found;
  if (inquiry.policy.title === "sync") return { ...found, retitle: found.subject };
  if (conventions.gateMerges) return found;
  const notice: Finding = {
    code: "title-differs",
    message: `The pull request's title is not the order's task, so ${conventions.name}'s merge button won't make the task the subject.`,
    next: `edit the title, set "title: sync" in the policy, or merge with "ordergate merge".`,
  };
  return { ...found, notices: [notice] };
}
