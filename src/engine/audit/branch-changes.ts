import type { Time } from "../../model/facts.ts";
import type { Move } from "../../model/question.ts";
import type { BranchCommit, ListedMerge, Push } from "../../platform/history.ts";
import type { FirstParents, Period } from "./first-parents.ts";

/** One change to the default branch: a merge with all its commits, or one commit that no merge accounts for. */
export interface BranchChange {
  /** Its newest commit. */
  commit: BranchCommit;
  /** Where the branch stood before it. */
  onto?: BranchCommit;
  merge?: ListedMerge;
  push?: Push;
  at?: Time;
}

/** The logged push that brought each commit, where there is one. */
function pushesOf({ commits, floor }: FirstParents, { merges, pushes = [] }: Period): (Push | undefined)[] {
  const byTip = new Map(pushes.toReversed().map((push) => [push.after, push]));
  const onBranch = new Set([...commits.map(({ oid }) => oid), floor?.oid ?? ""]);
  const landed = new Set(merges.map(({ commit }) => commit));
  let push: Push | undefined;
  return commits.map(({ oid }) => {
    const ended = push && (onBranch.has(push.before ?? "") ? oid === push.before : landed.has(oid));
    return (push = byTip.get(oid) ?? (ended ? undefined : push));
  });
}

/**
 * The forge calls a pull request merged when its head reaches the branch by any means, and names whatever was pushed as
 * the merge commit. Such a commit may hold anything, so it is the pull request's only if its tree is the head's.
 */
function accountsFor(merge: ListedMerge, commit: BranchCommit, push: Push | undefined, branch: string): boolean {
  const { parents, addsNothing } = commit;
  if (parents.length > 1 && (parents.length > 2 || parents[1] !== merge.head)) return false;
  const byHand = push?.before !== undefined && !push.forced && merge.base === branch;
  return !byHand || addsNothing;
}

/** Divides the commits among the merges. What is left over was pushed directly. Newest first. */
export function branchChanges(firstParents: FirstParents, period: Period): BranchChange[] {
  const { commits, floor } = firstParents;
  const { merges, branch } = period;
  const pushes = pushesOf(firstParents, period);
  const onBranch = new Set(commits.map(({ oid }) => oid));
  const fastForwards = merges.filter(({ base, head }) => base === branch && onBranch.has(head));
  const byHead = new Map(fastForwards.map((merge) => [merge.head, merge]));
  const byCommit = new Map(merges.filter(({ head }) => !byHead.has(head)).map((merge) => [merge.commit, merge]));

  const changes: BranchChange[] = [];
  /** How many more commits the newest change's merge may have brought. */
  let room = 0;
  for (const [index, commit] of commits.entries()) {
    const push = pushes[index];
    const onto = commits[index + 1] ?? floor;
    const named = byCommit.get(commit.oid);
    const merge = byHead.get(commit.oid) ?? (named && accountsFor(named, commit, push, branch) ? named : undefined);
    const above = changes.at(-1);
    const brought = commit.broughtBy.some(({ number }) => number === above?.merge?.number);
    if (above && !merge && room > 0 && brought && push === above.push) {
      above.onto = onto;
      room--;
    } else {
      changes.push({ commit, onto, merge, push, at: merge?.at ?? push?.at });
      room = merge && (commit.parents.length === 1 || commit.oid === merge.head) ? merge.commitCount - 1 : 0;
    }
  }
  return changes;
}

/** The branch's moves before a change, as its log would give them, if the branch shows them all. */
export function movesBefore(
  change: BranchChange,
  since: Time,
  changes: BranchChange[],
  { pushes }: Period,
): Move[] | undefined {
  if (!pushes || pushes.some(({ forced, at }) => forced && at >= since)) return undefined;
  const moves: Move[] = [];
  for (const { at, onto, commit } of changes.slice(changes.indexOf(change) + 1)) {
    if (at === undefined) return undefined;
    moves.push({ at, before: onto?.oid, after: commit.oid });
    if (at < since) return moves.reverse();
  }
  return undefined;
}
