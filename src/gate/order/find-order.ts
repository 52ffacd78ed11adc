import { quoted } from "../../model/finding.ts";
import { MAX_ORDER_VERSIONS, tooLarge } from "../../model/size-limits.ts";
import { isAtPlace, orderPlaces } from "../../policy/order-paths.ts";
import { isListed } from "../accounts.ts";
import { plainSign } from "../agent-signs.ts";
import { writtenAt } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { isForBranch, ordersAt, roundOf, type Order } from "./read-order.ts";

/** Whether a file is another branch's order, which a revert, a backport or a promotion that needs no order brings along. */
export function isCarried(inquiry: Inquiry, order: Order): boolean {
  const { paths, from, exempt } = inquiry.policy.order;
  const branch = order.record.branch?.replace(/^refs\/heads\//, "");
  if (branch === undefined || isForBranch(inquiry, order)) return false;
  if (!orderPlaces(paths, branch).some((place) => isAtPlace(place, order.path))) return false;
  return !!isListed(inquiry, exempt, inquiry.pull.author) || (from === "agents" && !plainSign(inquiry));
}

function noteCarried(inquiry: Inquiry, others: Order[]): void {
  const [first, ...rest] = others.filter((order) => isCarried(inquiry, order));
  if (!first) return;
  inquiry.notice({
    code: "order-carried",
    message: `${quoted(first.path)} is the order of branch ${quoted(first.record.branch ?? "")}, and is a file like any other here.${rest.length > 0 ? ` The same goes for ${rest.length} more.` : ""}`,
    next: `leave it, unless it was meant as this branch's order: then correct its "branch".`,
    path: first.path,
    line: first.lines.branch,
  });
}

/**
 * The `order` that the pull request itself adds or changes. Where it has none, `strays` are the files that it does write
 * at the order's places. One that has too many is refused, and gets neither.
 */
export function findOrder(inquiry: Inquiry): { order?: Order; strays?: Order[] } {
  const { places, pull } = inquiry;
  const paths = [...new Set(inquiry.each(places, (place) => writtenAt(inquiry, place)).flat())];
  if (paths.length > MAX_ORDER_VERSIONS) {
    inquiry.refuse(tooLarge("orders"));
    return {};
  }
  const written = ordersAt(inquiry, pull.head.oid, paths);
  const isAt = (order: Order, starred: boolean): boolean =>
    places.some((place) => (place.matches !== undefined) === starred && isAtPlace(place, order.path));
  const rounds = written.filter((order) => isAt(order, true) && isForBranch(inquiry, order));
  const current = Math.max(...rounds.map(roundOf));
  const found = written.filter((order) =>
    rounds.includes(order) ? roundOf(order) === current : isAt(order, false) && !isCarried(inquiry, order),
  );
  const strays = written.filter((order) => !found.includes(order));
  inquiry.attempt(() => noteCarried(inquiry, strays));
  const [order, second] = found;
  if (!second) return order ? { order } : { strays };
  inquiry.refuse({
    code: "order-ambiguous",
    message: `This pull request adds or changes ${found.length} orders: ${found.map(({ path }) => quoted(path)).join(", ")}.`,
    next: "keep one of them, and remove the others from the branch.",
    path: second.path,
  });
  return {};
}
