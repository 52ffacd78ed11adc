import type { Blob, Entry, Tree } from "./objects.ts";
import { blobOf, sameEntry, treeOf } from "./tree.ts";

export interface Change {
  path: string;
  previousPath?: string;
  status: "added" | "removed" | "modified" | "renamed" | "changed";
  before?: Entry;
  after?: Entry;
}

const MOST_RENAME_PAIRS = 40_000;

export const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

const fileType = (entry: Entry): number => entry.mode >> 12;

/** The files that differ, with a rename as a removal and an addition. */
export function changedFiles(from: Tree | undefined, to: Tree | undefined, folder = ""): Change[] {
  const names = new Set([...(from?.entries.keys() ?? []), ...(to?.entries.keys() ?? [])]);
  return [...names].flatMap((name) => {
    const [old, now] = [from?.entries.get(name), to?.entries.get(name)];
    if (sameEntry(old, now)) return [];
    const path = folder + name;
    const inside = treeOf(old) || treeOf(now) ? changedFiles(treeOf(old), treeOf(now), `${path}/`) : [];
    const [before, after] = [old, now].map((entry) => (treeOf(entry) ? undefined : entry));
    if (before && after) {
      return [{ path, before, after, status: fileType(before) === fileType(after) ? "modified" : "changed" }];
    }
    return before || after ? [{ path, before, after, status: after ? "added" : "removed" }, ...inside] : inside;
  });
}

/** The files that differ, by path, with renames found as git finds them: equal content first, then half or more. */
export function changes(from: Tree | undefined, to: Tree): Change[] {
  const all = new Set(changedFiles(from, to));
  const left = (status: Change["status"]): Change[] => [...all].filter((change) => change.status === status);
  const pair = (removed: Change | undefined, added: Change): void => {
    if (!removed || !all.has(removed) || added.status !== "added") return;
    all.delete(removed);
    Object.assign(added, { status: "renamed", previousPath: removed.path, before: removed.before });
  };

  const byContent = new Map<string | undefined, Change[]>();
  for (const removed of left("removed")) {
    if (!byContent.has(removed.before?.oid)) byContent.set(removed.before?.oid, []);
    byContent.get(removed.before?.oid)?.push(removed);
  }
  for (const added of left("added")) pair(byContent.get(added.after?.oid)?.shift(), added);

  const [sources, targets] = [left("removed"), left("added")];
  if (sources.length * targets.length <= MOST_RENAME_PAIRS) {
    const scored = sources.flatMap((removed) =>
      targets.map((added) => ({ removed, added, score: similarity(blobOf(removed.before), blobOf(added.after)) })),
    );
    for (const { removed, added, score } of scored.sort((a, b) => b.score - a.score)) {
      if (score >= 0.5) pair(removed, added);
    }
  }
  return [...all].sort((a, b) => (a.path < b.path ? -1 : 1));
}

function similarity(a?: Blob, b?: Blob): number {
  if (!a || !b) return 0;
  const unused = new Map<string, number>();
  for (const line of linesOf(a.bytes.toString("latin1"))) unused.set(line, (unused.get(line) ?? 0) + 1);
  let shared = 0;
  for (const line of linesOf(b.bytes.toString("latin1"))) {
    const count = unused.get(line) ?? 0;
    if (count > 0) shared += line.length;
    unused.set(line, count - 1);
  }
  return shared / Math.max(a.bytes.length, b.bytes.length);
}
