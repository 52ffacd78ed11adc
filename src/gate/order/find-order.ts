import { quoted, type Finding } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { MAX_ORDER_VERSIONS, tooLarge } from "../../model/size-limits.ts";
import { isAtPlace, orderPlaces } from "../../policy/order-paths.ts";
import { mayLackOrder } from "../agent-signs.ts";
import { writtenAt } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { namesBranch, ordersAt, roundOf, type Order } from "./read-order.ts";

/** At most one of `order` and `refusal`. */
export interface Search {
  order?: Order;
  refusal?: Finding;
  /** Files at the order's places that the pull request writes, and that are not its own. */
  others: Order[];
}

/** Whether an order stands where the policy wants it for the branch that it names. */
function isInItsPlace({ order }: Policy, { path, reading }: Order): boolean {
  const branch = reading.record.branch?.replace(/^refs\/heads\//, "");
  return branch !== undefined && orderPlaces(order.paths, branch).some((place) => isAtPlace(place, path));
}

/** Whether a file is another branch's order, which a revert, a backport or a promotion that needs no order brings along. */
export function isCarried(inquiry: Inquiry, order: Order): boolean {
  return !namesBranch(order, inquiry.pull.head.branch) && isInItsPlace(inquiry.policy, order) && mayLackOrder(inquiry);
}

export function carriedNotices(inquiry: Inquiry, { others }: Search): Finding[] {
  const [first, ...rest] = others.filter((order) => isCarried(inquiry, order));
  if (!first) return [];
  const { branch = "" } = first.reading.record;
  return [
    {
      code: "order-carried",
      message: `${quoted(first.path)} is the order of branch ${quoted(branch)}, and is a file like any other here.${rest.length > 0 ? ` The same goes for ${rest.length} more.` : ""}`,
      next: `leave it, unless it was meant as this branch's order: then correct its "branch".`,
      path: first.path,
      line: first.reading.lines.branch,
    },
  ];
}

/** The order that the pull request itself adds or changes. */
export function findOrder(inquiry: Inquiry): Search {
  const { branch } = inquiry.pull.head;
  const { places } = inquiry;
  const paths = [...new Set(inquiry.gather(places, (place) => writtenAt(inquiry, place)))];
  if (paths.length > MAX_ORDER_VERSIONS) return { refusal: tooLarge("orders"), others: [] };
  const written = ordersAt(inquiry, inquiry.pull.head.oid, paths);
  const isAt = (order: Order, starred: boolean): boolean =>
    places.some((place) => (place.matches !== undefined) === starred && isAtPlace(place, order.path));
  const rounds = written.filter((order) => isAt(order, true) && namesBranch(order, branch));
  const current = Math.max(...rounds.map(roundOf));
  const found = written.filter((order) =>
    rounds.includes(order) ? roundOf(order) === current : isAt(order, false) && !isCarried(inquiry, order),
  );
  const others = written.filter((order) => !found.includes(order));
  const [order, second] = found;
  if (!second) return { order, others };
  return {
    refusal: {
      code: "order-ambiguous",
      message: `This pull request adds or changes ${found.length} orders: ${found.map(({ path }) => quoted(path)).join(", ")}.`,
      next: "keep one of them, and remove the others from the branch.",
      path: second.path,
    },
    others,
  };
}
