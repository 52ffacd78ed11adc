import type { JudgedOrder } from "../../model/decision.ts";
import { dollars, duration } from "../../model/describe-value.ts";
import type { Content } from "../../model/facts.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { MAX_ORDER_BYTES, type OrderKey } from "../../model/record.ts";
import { DONE_TEMPLATE } from "../../model/return.ts";
import { decodeText, fold } from "../../model/text.ts";
import { doneIn, hasOwnItems } from "../../order/definition-of-done.ts";
import type { Inquiry } from "../inquiry.ts";
import { memoize } from "../memoize.ts";
import { measureBase } from "./base.ts";
import { isForBranch, type Order } from "./read-order.ts";
import { lackingKeys } from "./required-keys.ts";
import { unsafeTask } from "./task.ts";

/** How one key compares with the pull request: a refusal, or `true`, or `undefined` when there is nothing to compare. */
export type Measurement = Finding | true | undefined;

function measureWorktree(inquiry: Inquiry, { record: { worktree } }: Order): Measurement {
  const { checkout } = inquiry.facts;
  if (worktree === undefined || checkout === undefined) return undefined;
  const isHere = inquiry.ask({ kind: "is-checkout", path: worktree });
  if (isHere !== false) return isHere;
  return {
    code: "worktree-mismatch",
    message: `The order names worktree ${quoted(worktree)}, but this one is ${quoted(checkout)}.`,
    next: "work in the folder that the order names, or have the coordinator reissue the order.",
  };
}

function measureBranch(inquiry: Inquiry, order: Order): Measurement {
  const { branch } = order.record;
  if (branch === undefined) return undefined;
  if (isForBranch(inquiry, order)) return true;
  return {
    code: "branch-mismatch",
    message: `The order names branch ${quoted(branch)}, but this work is on ${quoted(inquiry.pull.head.branch)}.`,
    next: `move the work to ${quoted(branch)}, or have the coordinator reissue the order.`,
  };
}

/** The parts of a repository's name, URL or folder, the name first. */
function segmentsOf(repo: string): string[] {
  const segments = repo.toLowerCase().split(/[/\\:]/);
  return segments.flatMap((segment) => segment.replace(/\.git$/, "") || []).reverse();
}

function measureRepo(inquiry: Inquiry, { record: { repo } }: Order): Measurement {
  const { repository } = inquiry.facts;
  if (repo === undefined) return undefined;
  const [name = "", owner] = segmentsOf(repo);
  const names = [repository.name, ...inquiry.policy.order["repo-names"]];
  if (names.some((known) => segmentsOf(known)[0] === name)) return true;
  // What stands before the name may be a former owner, or only a folder.
  const formerNames = owner && owner !== repository.owner?.toLowerCase() ? [{ name }, { owner, name }] : [{ name }];
  if (inquiry.some(formerNames, (former) => inquiry.ask({ kind: "redirects-here", ...former }))) return true;
  return {
    code: "repo-mismatch",
    message: `The order names repo ${quoted(repo)}, but this repository is ${quoted(repository.name)}.`,
    next: `have the coordinator reissue the order, or add the clone's name to "order.repo-names" in the policy.`,
  };
}

const PRECONDITIONS: [OrderKey, (inquiry: Inquiry, order: Order) => Measurement][] = [
  ["worktree", measureWorktree],
  ["branch", measureBranch],
  ["repo", measureRepo],
  ["base", measureBase],
];

const LISTS = [
  { key: "model", limit: "models", noun: "model" },
  { key: "backend", limit: "backends", noun: "backend" },
  { key: "capabilities", limit: "capabilities", noun: "capability" },
] as const;

/** Where the order declares more than the policy allows. */
function* exceededLimits({ record, lines }: Order, { limits }: Policy): Generator<Finding> {
  const ceilings = [
    { key: "cap-usd", declared: record["cap-usd"], limit: limits["cap-usd"], show: dollars },
    { key: "wall", declared: record.wall?.seconds, limit: limits.wall?.seconds, show: duration },
  ] as const;
  for (const { key, declared, limit, show } of ceilings) {
    if (declared === undefined || limit === undefined || declared <= limit) continue;
    yield {
      code: `${key}-exceeded`,
      message: `The order's "${key}" is ${show(declared)}, and the policy allows ${show(limit)}.`,
      next: `have the coordinator lower it, or raise "limits.${key}" in the policy.`,
      line: lines[key],
    };
  }
  for (const { key, limit, noun } of LISTS) {
    const allowed = limits[limit]?.map((name) => name.toLowerCase());
    const others = [record[key] ?? []].flat().filter((name) => !allowed?.includes(name.toLowerCase()));
    if (!allowed || others.length === 0) continue;
    yield {
      code: `${noun}-not-allowed`,
      message: `The policy doesn't allow the ${noun} ${others.map(quoted).join(", ")}. It allows ${allowed.map(quoted).join(", ") || "none"}.`,
      next: `have the coordinator reissue the order, or add to "limits.${limit}" in the policy.`,
      line: lines[key],
    };
  }
}

const doneOf = memoize((content: Content) => doneIn(decodeText(content, MAX_ORDER_BYTES).text ?? ""));

/** A definition of done that is only the template's counts as none. */
function judgeDone(inquiry: Inquiry, { content, path, refusals }: Order): void {
  const done = doneOf(content);
  if (inquiry.policy.order.require.includes("done") && refusals.length === 0 && !hasOwnItems(done)) {
    const message = `The order has ${done ? "only the template's" : "no"} definition of done, and the policy needs one.`;
    const next = `have the coordinator list what must hold, and what proves it, under "## Definition of done".`;
    inquiry.refuse({ code: "order-done-missing", message, next, path, line: done?.line });
  } else if (done && fold(done.text).includes(DONE_TEMPLATE.item)) {
    const message = "The order's definition of done still has the template's item, which says nothing of this work.";
    const next = "have the coordinator put this work's own items in its place.";
    inquiry.notice({ code: "order-done-template", message, next, path, line: done.line });
  }
}

/** Holds the order against the pull request and the policy. */
export function judgeOrder(inquiry: Inquiry, order: Order): JudgedOrder {
  const { path, blob, record, absent, lines } = order;
  const refusals = order.refusals.length > 0 ? [...order.refusals] : lackingKeys(order, inquiry.policy);
  const measured: OrderKey[] = [];
  for (const [key, measure] of PRECONDITIONS) {
    const result = inquiry.attempt(() => measure(inquiry, order));
    if (result === true) measured.push(key);
    else if (result) refusals.push({ ...result, line: lines[key] });
  }
  for (const refusal of [...refusals, ...exceededLimits(order, inquiry.policy), unsafeTask(order)])
    if (refusal) inquiry.refuse({ ...refusal, path });
  for (const notice of order.notices) if (!refusals.includes(notice)) inquiry.notice({ ...notice, path });
  judgeDone(inquiry, order);
  return { path, blob, record, absent, measured, done: doneOf(order.content) };
}
