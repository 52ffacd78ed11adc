import type { Time } from "../../model/facts.ts";
import type { Move } from "../../model/question.ts";
import type { LineCommit, ListedMerge, Push } from "../../platform/history.ts";
import type { Line, Period } from "./read-line.ts";

/** One change to the default branch: a merge with all its commits, or one commit that no merge accounts for. */
export interface Step {
  /** Its newest commit. */
  commit: LineCommit;
  /** Where the line stood before it. */
  onto?: LineCommit;
  merge?: ListedMerge;
  push?: Push;
  at?: Time;
}

/** The logged push that brought each commit, where there is one. */
function pushesOf({ commits, floor }: Line, { merges, pushes = [] }: Period): (Push | undefined)[] {
  const byTip = new Map(pushes.toReversed().map((push) => [push.after, push]));
  const onLine = new Set([...commits.map(({ oid }) => oid), floor?.oid ?? ""]);
  const landed = new Set(merges.map(({ commit }) => commit));
  let push: Push | undefined;
  return commits.map(({ oid }) => {
    const ended = push && (onLine.has(push.before ?? "") ? oid === push.before : landed.has(oid));
    return (push = byTip.get(oid) ?? (ended ? undefined : push));
  });
}

/**
 * The forge calls a pull request merged when its head reaches the branch by any means, and names whatever was pushed as
 * the merge commit. Such a commit may hold anything, so it is the pull request's only if its tree is the head's.
 */
function accountsFor(merge: ListedMerge, commit: LineCommit, push: Push | undefined, branch: string): boolean {
  const { parents, addsNothing } = commit;
  if (parents.length > 1 && (parents.length > 2 || parents[1] !== merge.head)) return false;
  const byHand = push?.before !== undefined && !push.forced && merge.base === branch;
  return !byHand || addsNothing;
}

/** Divides the line among the merges. What is left over was pushed directly. Newest first. */
export function stepsOf(line: Line, period: Period): Step[] {
  const { commits, floor } = line;
  const { merges, branch } = period;
  const pushes = pushesOf(line, period);
  const onLine = new Set(commits.map(({ oid }) => oid));
  const fastForwards = merges.filter(({ base, head }) => base === branch && onLine.has(head));
  const byHead = new Map(fastForwards.map((merge) => [merge.head, merge]));
  const byCommit = new Map(merges.filter(({ head }) => !byHead.has(head)).map((merge) => [merge.commit, merge]));

  const steps: Step[] = [];
  /** How many more commits the newest step's merge may have brought. */
  let room = 0;
  for (const [index, commit] of commits.entries()) {
    const push = pushes[index];
    const onto = commits[index + 1] ?? floor;
    const named = byCommit.get(commit.oid);
    const merge = byHead.get(commit.oid) ?? (named && accountsFor(named, commit, push, branch) ? named : undefined);
    const above = steps.at(-1);
    const brought = commit.broughtBy.some(({ number }) => number === above?.merge?.number);
    if (above && !merge && room > 0 && brought && push === above.push) {
      above.onto = onto;
      room--;
    } else {
      steps.push({ commit, onto, merge, push, at: merge?.at ?? push?.at });
      room = merge && (commit.parents.length === 1 || commit.oid === merge.head) ? merge.commitCount - 1 : 0;
    }
  }
  return steps;
}

/** The branch's moves before a step, as its log would give them, if the line shows them all. */
export function movesBefore(step: Step, since: Time, steps: Step[], { pushes }: Period): Move[] | undefined {
  if (!pushes || pushes.some(({ forced, at }) => forced && at >= since)) return undefined;
  const moves: Move[] = [];
  for (const { at, onto, commit } of steps.slice(steps.indexOf(step) + 1)) {
    if (at === undefined) return undefined;
    moves.push({ at, before: onto?.oid, after: commit.oid });
    if (at < since) return moves.reverse();
  }
  return undefined;
}
