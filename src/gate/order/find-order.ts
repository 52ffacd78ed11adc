import type { Policy } from "../../model/policy.ts";
import { filesIn, writtenAt } from "../changes.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { fillPattern, holds, orderPlaces, type Place } from "../../policy/order-paths.ts";
import { namesBranch, readOrder, type Order } from "./read-order.ts";
import { MAX_ORDER_VERSIONS, tooLarge } from "../../model/size-limits.ts";

export type Search =
  | { order: Order }
  /** No order is this pull request's own. `strays` match a `*`, but name another branch or none. */
  | { strays: Order[] }
  | { refusal: Finding };

function ordersAt(inquiry: Inquiry, paths: string[]): Order[] {
  return inquiry
    .each(paths, (path) => {
      const file = inquiry.need({ kind: "file", commit: inquiry.pull.head.oid, path });
      return file ? [readOrder(path, file, file)] : [];
    })
    .flat();
}

function roundOf({ path }: Order): number {
  const marks = [...path.slice(path.lastIndexOf("/") + 1).matchAll(/(?<![a-z\d])r(\d+)(?![a-z\d])/gi)];
  return Number(marks.at(-1)?.[1] ?? 1);
}

/** The order that the pull request itself adds or changes. */
export function findOrder(inquiry: Inquiry, places: Place[]): Search {
  const paths = [...new Set(inquiry.each(places, (place) => writtenAt(inquiry, place)).flat())];
  if (paths.length > MAX_ORDER_VERSIONS) return { refusal: tooLarge("orders") };
  const written = ordersAt(inquiry, paths);
  const isAt = (order: Order, starred: boolean): boolean =>
    places.some((place) => (place.matches !== undefined) === starred && holds(place, order.path));
  const rounds = written.filter((order) => isAt(order, true) && namesBranch(order, inquiry.pull.head.branch));
  const current = Math.max(...rounds.map(roundOf));
  const found = written.filter((order) => (rounds.includes(order) ? roundOf(order) === current : isAt(order, false)));
  const [order, second] = found;
  if (!order) return { strays: written };
  if (!second) return { order };
  return {
    refusal: {
      code: "order-ambiguous",
      message: `This pull request adds or changes ${found.length} orders: ${found.map(({ path }) => quoted(path)).join(", ")}.`,
      next: "keep one of them, and remove the others from the branch.",
      path: second.path,
    },
  };
}

function inheritedOrder(inquiry: Inquiry, places: Place[]): Order | undefined {
  const { head } = inquiry.pull;
  const left = inquiry.each(places, (place) => {
    if (!place.matches) return ordersAt(inquiry, [place.path]);
    const folder = inquiry.need({ kind: "entry", commit: head.oid, path: place.path });
    // This only chooses between two refusals, so a folder of many orders is not read whole.
    const paths = filesIn(inquiry, place, folder?.oid).map(({ path }) => path);
    return ordersAt(inquiry, paths.slice(-MAX_ORDER_VERSIONS)).filter((order) => namesBranch(order, head.branch));
  });
  return left.flat()[0];
}

function describeStray({ path, reading }: Order): string {
  const { branch } = reading.record;
  const fault = reading.refusals[0]?.code;
  if (fault) return ` ${quoted(path)} doesn't count, since it can't be read (${fault}).`;
  return ` ${quoted(path)} doesn't count, since it names ${branch ? `branch ${quoted(branch)}` : "no branch"}.`;
}

/** Why a pull request that needs an order has none. */
export function lackOfOrder(inquiry: Inquiry, policy: Policy, strays: Order[]): Finding {
  const { branch } = inquiry.pull.head;
  const wanted = policy.order.paths.map((pattern) => quoted(fillPattern(pattern, branch)));
  const inherited = inheritedOrder(inquiry, orderPlaces(policy.order.paths, branch));
  if (inherited) {
    return {
      code: "order-inherited",
      message: `${quoted(inherited.path)} came from an earlier merge. This pull request doesn't change it, so it authorises other work.`,
      next: `have the coordinator write this branch's order, at ${wanted[0]}.`,
    };
  }
  const ignored = policy.order.paths.find((path) => path.startsWith("_"));
  const hint = ignored
    ? ` If .gitignore has a "/_*" line, that keeps ${quoted(ignored)} out of git; "git add -f" gets it in.`
    : "";
  return {
    code: "order-missing",
    message: `This pull request adds or changes no order at ${wanted.join(" or ")}.${strays.slice(0, 3).map(describeStray).join("")}`,
    next: `commit the coordinator's order at ${wanted[0]}; "ordergate new" writes one.${hint}`,
  };
}
