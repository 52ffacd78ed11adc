import type { Time } from "../../model/facts.ts";
import type { Move } from "../../model/question.ts";
import type { BranchCommit, History, ListedMerge, Push } from "../../platform/history.ts";

/** How many commits are read below a gap in the second round, and in each later one. Most gaps are short. */
const GAP_READS = { second: 10, later: 100 };

/** One change to the default branch: a merge with all its commits, or one commit that no merge accounts for. */
export interface BranchChange {
  /** Its newest commit. */
  commit: BranchCommit;
  /** Where the branch stood before it. */
  onto?: BranchCommit;
  /** The change before it. */
  below?: BranchChange;
  merge?: ListedMerge;
  push?: Push;
  at?: Time;
}

/** A history, with what its period did to the default branch. */
export interface Survey extends History {
  /** Newest first. */
  changes: BranchChange[];
  /** Where the branch stood before them. Absent when they reach the root. */
  floor?: BranchCommit;
}

/**
 * The default branch's first-parent line within the period, newest first. The merge commits give most of it, so only the
 * gaps between them are read, all side by side, and never the commits that the merges brought in.
 */
async function readLine(history: History): Promise<{ commits: BranchCommit[]; floor?: BranchCommit }> {
  const { branch, tip, since, merges, pushes } = history;
  if (!tip) return { commits: [] };
  // Only the forge's clock can show that a commit was on the branch before the period: its own dates are its author's to
  // choose. A merge into another branch may have been pushed here later, which only the log of pushes would show.
  const pushedBefore = new Set(pushes?.filter(({ at }) => at < since).map(({ after }) => after));
  const isFloor = ({ oid, broughtBy }: BranchCommit): boolean =>
    pushedBefore.has(oid) ||
    broughtBy.some(({ commit, at, base }) => commit === oid && at < since && (base === branch || pushes !== undefined));

  const known = new Map([tip, ...merges.flatMap(({ landed }) => landed ?? [])].map((one) => [one.oid, one]));
  /** How many commits to read first below each. */
  const starts = new Map([[tip.oid, 1]]);
  for (const { base, landed, commitCount } of merges) {
    if (landed && base === branch) starts.set(landed.oid, landed.parents.length === 1 ? commitCount : 1);
  }

  /** The commit that is lacking on the way down to the next start, the floor or the root, if one is. */
  function gapFrom(oid: string, count: number): { oid: string; count: number }[] {
    for (let commit = known.get(oid); commit; commit = known.get(oid)) {
      const [parent] = commit.parents;
      if (parent === undefined || isFloor(commit) || starts.has(parent)) return [];
      oid = parent;
    }
    return [{ oid, count }];
  }

  let gaps = [...starts].flatMap(([oid, count]) => gapFrom(oid, count));
  for (let next = GAP_READS.second; gaps.length > 0; next = GAP_READS.later) {
    const read = await Promise.all(gaps.map(({ oid, count }) => history.commits(oid, count)));
    for (const commit of read.flat()) known.set(commit.oid, commit);
    const lost = gaps.find(({ oid }) => !known.has(oid));
    if (lost) throw new Error(`The forge doesn't show commit ${lost.oid} of ${branch}.`);
    gaps = gaps.flatMap(({ oid }) => gapFrom(oid, next));
  }

  const commits: BranchCommit[] = [];
  let floor = known.get(tip.oid);
  for (; floor && !isFloor(floor); floor = known.get(floor.parents[0] ?? "")) commits.push(floor);
  return { commits, floor };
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

/** Divides the default branch's commits among the merges. What is left over was pushed directly. */
export async function surveyBranch(history: History): Promise<Survey> {
  const { commits, floor } = await readLine(history);
  const { merges, pushes = [], branch } = history;
  const onBranch = new Set(commits.map(({ oid }) => oid));
  const fastForwards = merges.filter(({ base, head }) => base === branch && onBranch.has(head));
  const byHead = new Map(fastForwards.map((merge) => [merge.head, merge]));
  const byCommit = new Map(merges.filter(({ head }) => !byHead.has(head)).map((merge) => [merge.commit, merge]));
  const byTip = new Map(pushes.toReversed().map((push) => [push.after, push]));
  const landed = new Set(merges.map(({ commit }) => commit));
  /** Whether a commit was there before a push. Where the push's own start is off the line, a merge commit is taken for it. */
  const precedes = (oid: string, { before = "" }: Push): boolean =>
    onBranch.has(before) || before === (floor?.oid ?? "") ? oid === before : landed.has(oid);

  const changes: BranchChange[] = [];
  let push: Push | undefined;
  /** How many more commits the last change's merge may have brought. */
  let room = 0;
  for (const [index, commit] of commits.entries()) {
    const { oid, parents, broughtBy } = commit;
    push = byTip.get(oid) ?? (push && precedes(oid, push) ? undefined : push);
    const onto = commits[index + 1] ?? floor;
    const named = byCommit.get(oid);
    const merge = byHead.get(oid) ?? (named && accountsFor(named, commit, push, branch) ? named : undefined);
    const above = changes.at(-1);
    const brought = broughtBy.some(({ number }) => number === above?.merge?.number);
    if (above && !merge && room > 0 && brought && push === above.push) {
      above.onto = onto;
      room--;
    } else {
      const change = { commit, onto, merge, push, at: merge?.at ?? push?.at };
      if (above) above.below = change;
      changes.push(change);
      room = merge && (parents.length === 1 || oid === merge.head) ? merge.commitCount - 1 : 0;
    }
  }
  return { ...history, changes, floor };
}

/** The branch's moves before a change, as its log would give them, if the branch shows them all. */
export function movesBefore({ below }: BranchChange, since: Time, { pushes }: History): Move[] | undefined {
  if (!pushes || pushes.some(({ forced, at }) => forced && at >= since)) return undefined;
  const moves: Move[] = [];
  for (let change = below; change?.at !== undefined; change = change.below) {
    moves.unshift({ at: change.at, before: change.onto?.oid, after: change.commit.oid });
    if (change.at < since) return moves;
  }
  return undefined;
}
