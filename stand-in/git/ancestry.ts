import type { Commit } from "./objects.ts";
import { entryAt, sameEntry } from "./tree.ts";

const BASE = 1;
const HEAD = 2;

/** Visits children before parents, with the sides that reach each commit, while `wanted` holds for one that is left. */
function* walk(
  base: Commit | undefined,
  head: Commit,
  wanted: (sides: number) => boolean,
): Generator<[Commit, number]> {
  const frontier = new Map<Commit, number>();
  const reach = (commit: Commit, sides: number): unknown => frontier.set(commit, (frontier.get(commit) ?? 0) | sides);
  if (base) reach(base, BASE);
  reach(head, HEAD);
  while ([...frontier.values()].some(wanted)) {
    const [commit, sides] = [...frontier].reduce((a, b) => (b[0].generation > a[0].generation ? b : a));
    frontier.delete(commit);
    yield [commit, sides];
    for (const parent of commit.parents) reach(parent, sides);
  }
}

export function mergeBase(a: Commit, b: Commit): Commit | undefined {
  for (const [commit, sides] of walk(a, b, () => true)) if (sides === (BASE | HEAD)) return commit;
  return undefined;
}

export const isAncestor = (ancestor: Commit, of: Commit): boolean => mergeBase(ancestor, of) === ancestor;

const byDate = (a: Commit, b: Commit): number =>
  Date.parse(a.committer.date) - Date.parse(b.committer.date) || a.generation - b.generation;

/** `git log base..head`, parents first. */
export function commitsBetween(base: Commit | undefined, head: Commit): Commit[] {
  return [...walk(base, head, (sides) => sides === HEAD)]
    .filter(([, sides]) => sides === HEAD)
    .map(([commit]) => commit)
    .reverse();
}

/** `git log head -- path`, newest first. Like git, it follows only that side of a merge which the path came from. */
export function history(head: Commit, path?: string): Commit[] {
  const shown: Commit[] = [];
  const reached = new Set([head]);
  for (const commit of reached) {
    const entry = path ? entryAt(commit.tree, path) : undefined;
    const source = path ? commit.parents.find((parent) => sameEntry(entryAt(parent.tree, path), entry)) : undefined;
    if (!source && (!path || entry || commit.parents.length > 0)) shown.push(commit);
    for (const parent of source ? [source] : commit.parents) reached.add(parent);
  }
  return shown.sort((a, b) => byDate(b, a));
}
