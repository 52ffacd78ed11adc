import { quoted, shortOid } from "../../model/finding.ts";
import { spellsBranch } from "../../model/record.ts";
import { MAX_FORCE_PUSHES } from "../../model/size-limits.ts";
import { boundaryOf, erasOf } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Measurement } from "./judge-order.ts";
import type { Order } from "./read-order.ts";

/** The base that an order names, as far as a fork point can be held against it. */
interface NamedBase {
  /** Tips that it has or has had. `undefined` when it is the head branch itself. */
  tips?: string[];
  /** Commits of its merged pull request, which a squash or a rebase may have left out of the target. */
  commits?: string[];
}

function baseBranchOf(name: string): string {
  return name.replace(/^(?:refs\/heads\/|(?:refs\/remotes\/)?origin\/)/, "");
}

export function spellsBase(name: string | undefined, branch: string): boolean {
  return name !== undefined && (spellsBranch(name, branch) || spellsBranch(baseBranchOf(name), branch));
}

function resolveBase(inquiry: Inquiry, name: string): NamedBase | undefined {
  const { head, base, baseRewrites, retargets } = inquiry.pull;
  const { defaultBranch } = inquiry.facts.repository;
  const rewrites = baseRewrites.filter(({ at }) => at > (retargets.at(-1)?.at ?? -Infinity));
  const tips = [base.oid, ...rewrites.slice(-MAX_FORCE_PUSHES).flatMap(({ before }) => before ?? [])];
  if (spellsBase(name, base.branch)) return { tips };
  if (spellsBase(name, head.branch)) return base.branch === defaultBranch ? {} : undefined;
  // The default branch is no part of a stack, though it may once have been merged into the target.
  if (spellsBase(name, defaultBranch)) return undefined;
  const isTarget = (branch: string): boolean =>
    branch === base.branch || inquiry.ask({ kind: "renamed-to", branch }) === base.branch;
  const branch = baseBranchOf(name);
  const merged = inquiry.ask({ kind: "merged-from", branch }) ?? [];
  // A branch that has moved on since its merge, as `develop` does, is still the one to target.
  const tip = merged.length > 0 ? inquiry.need({ kind: "branch-tip", branch }) : null;
  const isDone = tip === null || merged.some((pull) => pull.head === tip);
  const below = inquiry.filter(isDone ? merged : [], (pull) => isTarget(pull.into));
  return below.length > 0 || isTarget(branch) ? { tips, commits: below.flatMap(({ commits }) => commits) } : undefined;
}

function isAncestor(inquiry: Inquiry, point: string, commit: string): boolean {
  const { pull } = inquiry;
  const shared = commit === pull.head.oid || commit === pull.base.oid ? boundaryOf(pull) : [];
  const own = commit === pull.head.oid ? pull.commits.map(({ oid }) => oid) : [];
  if ([commit, ...shared, ...own].some((oid) => oid.startsWith(point))) return true;
  // Comparing the ids also defeats a branch or a tag that is named like the fork point.
  const isBelow = (other: string): boolean =>
    inquiry.need({ kind: "merge-base", one: point, other })?.startsWith(point) ?? false;
  // The head and the base both have the commit that the work sits on, so one answer serves for the two.
  return (shared.length === 1 && shared.some(isBelow)) || isBelow(commit);
}

/**
 * Whether a former head with the present order sat on the fork point, which the base therefore has. Former heads are
 * read for the order's versions, so this costs a rebase no call.
 */
function startedThere(inquiry: Inquiry, order: Order, point: string): boolean {
  const eras = erasOf(inquiry) ?? [];
  return inquiry.pull.headRewrites.some(({ before }, era) => {
    const commits = eras[era] ?? [];
    return (
      commits.find(({ oid }) => oid === before)?.places[order.path] === order.blob &&
      boundaryOf({ ...inquiry.pull, commits }).some((oid) => oid.startsWith(point))
    );
  });
}

/** Which side lacks the fork point, if one does. */
function sideWithout(inquiry: Inquiry, order: Order, point: string, base: NamedBase): "head" | "base" | undefined {
  if (base.commits?.some((oid) => oid.startsWith(point)) || startedThere(inquiry, order, point)) return undefined;
  const { head, headRewrites } = inquiry.pull;
  const formerHeads = headRewrites.slice(-MAX_FORCE_PUSHES).flatMap(({ before }) => before ?? []);
  const heldWithOrder = (commit: string): boolean =>
    inquiry.ask({ kind: "entry", commit, path: order.path })?.oid === order.blob && isAncestor(inquiry, point, commit);
  const has = {
    head: (): boolean => isAncestor(inquiry, point, head.oid) || inquiry.some(formerHeads, heldWithOrder),
    base: (): boolean => base.tips?.some((tip) => isAncestor(inquiry, point, tip)) ?? true,
  };
  return inquiry.filter(["head", "base"] as const, (side) => !has[side]())[0];
}

/** Holds `base`, and its fork point if it has one, against the pull request. */
export function measureBase(inquiry: Inquiry, order: Order): Measurement {
  if (!order.record.base) return undefined;
  const { name, "fork-point": point } = order.record.base;
  const { pull, repository } = inquiry.facts;
  const base = resolveBase(inquiry, name);
  if (!base) {
    const laterRound = spellsBase(name, pull.head.branch);
    const wanted = laterRound ? repository.defaultBranch : baseBranchOf(name);
    const meaning = laterRound ? `, its own branch, so it must merge into ${quoted(wanted)}` : "";
    return {
      code: "base-mismatch",
      message: `The order names base ${quoted(name)}${meaning}, but this pull request targets ${quoted(pull.base.branch)}.`,
      next: `retarget the pull request to ${quoted(wanted)}, or have the coordinator reissue the order.`,
    };
  }
  const side = point && sideWithout(inquiry, order, point, base);
  if (!side) return true;
  const lacking = side === "head" ? `the head, ${shortOid(pull.head.oid)}` : `the base, ${quoted(name)}`;
  return {
    code: "fork-point-mismatch",
    message: `The order's fork point ${quoted(point)} is not an ancestor of ${lacking}.`,
    next: "start the branch from a commit of the base, and have the coordinator name that commit in the order.",
  };
}
