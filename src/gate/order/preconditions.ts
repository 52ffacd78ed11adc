import type { OrderKey } from "../../model/record.ts";
import { measureBase } from "./base.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { namesBranch, type Order } from "./read-order.ts";

/** Compares one key with the pull request: a refusal, or `true`, or `undefined` when there is nothing to compare. */
export type Precondition = (inquiry: Inquiry, order: Order) => Finding | true | undefined;

/** The parts of a repository's name, URL or folder, the name last. */
function segmentsOf(repo: string): string[] {
  return repo
    .toLowerCase()
    .split(/[/\\:]/)
    .map((segment) => segment.replace(/\.git$/, ""))
    .filter(Boolean);
}

const repo: Precondition = (inquiry, { reading: { record } }) => {
  const { repository } = inquiry.facts;
  if (record.repo === undefined) return undefined;
  const [name = "", owner] = segmentsOf(record.repo).reverse();
  if ([repository.name, ...inquiry.policy.order["repo-names"]].some((known) => segmentsOf(known).at(-1) === name))
    return true;
  // What stands before the name may be a former owner, or only a folder.
  const formerNames = [
    { name },
    ...(owner === undefined || owner === repository.owner?.toLowerCase() ? [] : [{ owner, name }]),
  ];
  if (inquiry.each(formerNames, (former) => inquiry.ask({ kind: "redirects-here", ...former })).includes(true))
    return true;
  return {
    code: "repo-mismatch",
    message: `The order names repo ${quoted(record.repo)}, but this repository is ${quoted(repository.name)}.`,
    next: `have the coordinator reissue the order, or add the clone's name to "order.repo-names" in the policy.`,
  };
};

const branch: Precondition = ({ pull: { head } }, order) => {
  const declared = order.reading.record.branch;
  if (declared === undefined) return undefined;
  if (namesBranch(order, head.branch)) return true;
  return {
    code: "branch-mismatch",
    message: `The order names branch ${quoted(declared)}, but this work is on ${quoted(head.branch)}.`,
    next: `move the work to ${quoted(declared)}, or have the coordinator reissue the order.`,
  };
};

const worktree: Precondition = (inquiry, { reading: { record } }) => {
  const { checkout } = inquiry.facts;
  if (record.worktree === undefined || checkout === undefined) return undefined;
  const isHere = inquiry.ask({ kind: "is-checkout", path: record.worktree });
  if (isHere !== false) return isHere;
  return {
    code: "worktree-mismatch",
    message: `The order names worktree ${quoted(record.worktree)}, but this one is ${quoted(checkout)}.`,
    next: "work in the folder that the order names, or have the coordinator reissue the order.",
  };
};

const PRECONDITIONS: [OrderKey, Precondition][] = [
  ["worktree", worktree],
  ["branch", branch],
  ["repo", repo],
  ["base", measureBase],
];

export function measure(inquiry: Inquiry, order: Order): { measured: OrderKey[]; refusals: Finding[] } {
  const results = PRECONDITIONS.map(([key, rule]) => ({
    key,
    result: inquiry.attempt(() => rule(inquiry, order)),
  }));
  return {
    measured: results.filter(({ result }) => result === true).map(({ key }) => key),
    refusals: results.flatMap(({ key, result }) =>
      typeof result === "object" ? [{ ...result, line: order.reading.lines[key] }] : [],
    ),
  };
}
