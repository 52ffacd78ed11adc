import { quoted, type Finding } from "../../model/finding.ts";
import { isReturnPath } from "../../model/return.ts";
import { MAX_DELETED_ORDERS, MAX_ORDER_VERSIONS, tooLarge } from "../../model/size-limits.ts";
import { fillPattern, isAtPlace, mayBeOrderPath, orderPlaces } from "../../policy/order-paths.ts";
import { orderSign, plainSign } from "../agent-signs.ts";
import { filesIn, mergeBase, touchedPaths } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { onlyAddsGate } from "../policy-change.ts";
import { exemption } from "../review/exemption.ts";
import type { Version } from "./versions.ts";
import { earlierPulls } from "./earlier-pulls.ts";
import { isForBranch, ordersAt, type Order } from "./read-order.ts";

/** This only words a refusal, so few files are read for it. */
const MAX_FILES_SEARCHED = 10;

/** What a pull request with no order of its own comes to. */
export interface WithoutOrder {
  exempt?: boolean;
  /** It is a person's, and the policy wants orders only from agents. */
  byPerson?: boolean;
  /** What asks for a verdict in the order's stead, as phrases. */
  owes?: string[];
}

function onlyDeletesOrders(inquiry: Inquiry): boolean | "too-many" {
  const { changes, changeCount, head } = inquiry.pull;
  const mayBeOrder = (path: string): boolean => isReturnPath(path) || mayBeOrderPath(inquiry.policy.order.paths, path);
  if (changes.length === 0 || changes.some(({ kind, path }) => kind !== "deleted" || !mayBeOrder(path))) return false;
  if (changeCount > MAX_DELETED_ORDERS) return "too-many";
  const paths = touchedPaths(inquiry);
  const before = mergeBase(inquiry);
  if (!paths?.every(mayBeOrder) || before === null) return false;
  const listed = new Set(changes.map(({ path }) => path));
  const isDeletedOrder = (path: string): boolean => {
    const [order] = ordersAt(inquiry, before, [path]);
    const isGone = listed.has(path) || !inquiry.need({ kind: "entry", commit: head.oid, path });
    return isGone && (isReturnPath(path) || order?.record.branch !== undefined);
  };
  return inquiry.each(paths, isDeletedOrder).every(Boolean);
}

function inheritedOrder(inquiry: Inquiry): Order | undefined {
  const { number, head } = inquiry.pull;
  const left = inquiry.each(inquiry.places, (place) => {
    if (!place.matches) return ordersAt(inquiry, head.oid, [place.path]);
    // This only chooses between two refusals, so a forge lists a folder only for a branch that has merged before.
    if (number !== undefined && !earlierPulls(inquiry).some(({ merged }) => merged)) return [];
    const folder = inquiry.need({ kind: "entry", commit: head.oid, path: place.path });
    const paths = filesIn(inquiry, place, folder?.oid).map(({ path }) => path);
    return ordersAt(inquiry, head.oid, paths.slice(-MAX_ORDER_VERSIONS)).filter((one) => isForBranch(inquiry, one));
  });
  return left.flat()[0];
}

/** The refusal for this branch's order at a path that the policy doesn't list. */
function misplacedOrder(inquiry: Inquiry, wanted: string[]): Finding | undefined {
  const { changes, head } = inquiry.pull;
  const lowered = wanted.flatMap((path) => orderPlaces([path.toLowerCase()], head.branch));
  const paths = changes.flatMap(({ kind, path }) =>
    kind === "deleted" || inquiry.isOrderPath(path) || isReturnPath(path) ? [] : [path],
  );
  const moveIt = (path: string, fault: string, to = wanted[0]): Finding => ({
    code: "order-missing",
    message: `${quoted(path)} looks like this branch's order, but ${fault} ${wanted.map(quoted).join(" or ")}.`,
    next: `move it to ${quoted(to ?? "")}, or list its place in "order.paths" in the policy.`,
    path,
  });
  const miscased = paths.find((path) => lowered.some((place) => isAtPlace(place, path.toLowerCase())));
  if (miscased !== undefined) {
    const meant = wanted.find((path) => path.toLowerCase() === miscased.toLowerCase());
    return moveIt(miscased, "upper and lower case differ, and the policy looks only at", meant);
  }
  const texts = paths.filter((path) => /\.(?:md|markdown|txt)$/i.test(path));
  const likeliestFirst = new Set([...texts.filter((path) => /order/i.test(path)), ...texts]);
  const searched = ordersAt(inquiry, head.oid, [...likeliestFirst].slice(0, MAX_FILES_SEARCHED));
  const order = searched.find((one) => isForBranch(inquiry, one));
  return order && moveIt(order.path, "the policy looks only at");
}

/** A sentence on a line of `.gitignore` that covers one of the order's paths, as `/_*` and `.orders/` do. */
function gitignoreHint(inquiry: Inquiry, wanted: string[]): string {
  const data = inquiry.ask({ kind: "file", commit: inquiry.pull.head.oid, path: ".gitignore" })?.data ?? "";
  for (const line of (typeof data === "string" ? data : new TextDecoder().decode(data)).split("\n")) {
    const [start = "", end, ...more] = line
      .trim()
      .replace(/^\/|\/\*{0,2}$/g, "")
      .split("*");
    const covers = (name: string): boolean =>
      end === undefined ? name === start : more.length === 0 && name.startsWith(start) && name.endsWith(end);
    const ignored = wanted.find((path) => covers(path.split("/")[0] ?? ""));
    if (ignored)
      return ` The line ${quoted(line.trim())} in .gitignore keeps ${quoted(ignored)} out of git; "git add -f" gets it in.`;
  }
  return "";
}

function describeStray({ path, record: { branch }, refusals: [fault] }: Order): string {
  if (fault) return ` ${quoted(path)} doesn't count, since it can't be read (${fault.code}).`;
  return ` ${quoted(path)} doesn't count, since it names ${branch ? `branch ${quoted(branch)}` : "no branch"}.`;
}

/** Why a pull request that needs an order has none. */
function lackOfOrder(inquiry: Inquiry, strays: Order[]): Finding {
  const { number, head } = inquiry.pull;
  const wanted = inquiry.policy.order.paths.map((pattern) => fillPattern(pattern, head.branch));
  const [first] = wanted.map(quoted);
  const misplaced = misplacedOrder(inquiry, wanted);
  if (misplaced) return misplaced;
  const inherited = inheritedOrder(inquiry);
  if (inherited) {
    return {
      code: "order-inherited",
      message: `${quoted(inherited.path)} came from an earlier merge. This pull request doesn't change it, so it authorises other work.`,
      next: `have the coordinator write this branch's order, at ${first}.`,
    };
  }
  return {
    code: "order-missing",
    message: `This pull request adds or changes no order at ${wanted.map(quoted).join(" or ")}.${strays.slice(0, 3).map(describeStray).join("")}`,
    next: `commit the coordinator's order at ${first}; ${quoted(`ordergate new${number === undefined ? "" : ` --pull ${number}`}`)} writes one.${gitignoreHint(inquiry, wanted)}`,
  };
}

/** `strays` are the files at the order's places that are not the pull request's own order, and `versions` those that were. */
export function withoutOrder(inquiry: Inquiry, strays: Order[], versions: Version[]): WithoutOrder {
  const owes = exemption(inquiry);
  if (owes) return { exempt: true, owes };
  if (onlyAddsGate(inquiry)) return { owes: ["it sets up the gate"] };
  const onlyAgents = inquiry.policy.order.from === "agents";
  const sign = onlyAgents && (plainSign(inquiry) ?? orderSign(inquiry, versions));
  if (onlyAgents && !sign) return { byPerson: true };
  const deletes = onlyDeletesOrders(inquiry);
  if (deletes === true) return { owes: ["it deletes the orders of merged work"] };
  const refusal = deletes === "too-many" ? tooLarge("deleted orders") : lackOfOrder(inquiry, strays);
  const reason = sign && !deletes ? ` It needs one as an agent's work: ${sign}.` : "";
  inquiry.refuse({ ...refusal, message: refusal.message + reason });
  return {};
}
