import type { Commit } from "./objects.ts";
import { entryAt, sameEntry } from "./tree.ts";

const BASE = 1;
const HEAD = 2;

/**
 * Visits what `head` reaches and `base` doesn't, children first, until nothing is left of it.
 * Returns that, and the newest commit that both reach.
 */
function diverge(base: Commit | undefined, head: Commit): { ahead: Commit[]; common?: Commit } {
  const sides = new Map<Commit, number>();
  const generations = new Map<number, Commit[]>();
  let waiting = 0;
  let common: Commit | undefined;

  function reach(commit: Commit, from: number): void {
    const before = sides.get(commit) ?? 0;
    const now = before | from;
    sides.set(commit, now);
    waiting += Number(now === HEAD) - Number(before === HEAD);
    if (now === (BASE | HEAD) && commit.generation > (common?.generation ?? 0)) common = commit;
    if (before !== 0) return;
    const peers = generations.get(commit.generation);
    if (peers) peers.push(commit);
    else generations.set(commit.generation, [commit]);
  }

  if (base) reach(base, BASE);
  reach(head, HEAD);
  const ahead: Commit[] = [];
  for (let generation = Math.max(head.generation, base?.generation ?? 0); waiting > 0; generation--) {
    for (const commit of generations.get(generation) ?? []) {
      const from = sides.get(commit) ?? 0;
      if (from === HEAD) {
        ahead.push(commit);
        waiting--;
      }
      for (const parent of commit.parents) reach(parent, from);
    }
  }
  return { ahead, common };
}

export const mergeBase = (a: Commit, b: Commit): Commit | undefined => diverge(a, b).common;

export const isAncestor = (ancestor: Commit, of: Commit): boolean => diverge(of, ancestor).ahead.length === 0;

const byDate = (a: Commit, b: Commit): number =>
  Date.parse(a.committer.date) - Date.parse(b.committer.date) || a.generation - b.generation;

/** `git log base..head`, parents first. */
export const commitsBetween = (base: Commit | undefined, head: Commit): Commit[] => diverge(base, head).ahead.reverse();

/** `git log head -- path`, newest first. Like git, it follows only that side of a merge which the path came from. */
export function* history(head: Commit, path?: string): Generator<Commit> {
  const reached = new Set([head]);
  const waiting = [head];
  for (let commit; (commit = waiting.sort(byDate).pop());) {
    const entry = path ? entryAt(commit.tree, path) : undefined;
    const source = path ? commit.parents.find((parent) => sameEntry(entryAt(parent.tree, path), entry)) : undefined;
    if (!source && (!path || entry || commit.parents.length > 0)) yield commit;
    for (const parent of source ? [source] : commit.parents) {
      if (!reached.has(parent)) waiting.push(parent);
      reached.add(parent);
    }
  }
}
