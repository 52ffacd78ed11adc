import { diffArrays } from "diff";
import { Rejection } from "../model/rejection.ts";
import { mergeBase } from "./ancestry.ts";
import { linesOf } from "./changes.ts";
import type { Commit, Entry, ObjectStore, Tree } from "./objects.ts";
import { blobEntry, blobOf, editTree, type Files, sameEntry, treeEntry, treeOf } from "./tree.ts";

export class Conflict extends Rejection {
  constructor(path: string) {
    super(405, `Pull Request is not mergeable: conflict in ${path}`);
  }
}

interface Replacement {
  start: number;
  end: number;
  text: string;
}

function replacements(base: string[], side: string[]): Replacement[] {
  const found: Replacement[] = [];
  let line = 0;
  for (const { added, removed, value } of diffArrays(base, side)) {
    const end = added ? line : line + value.length;
    if (added || removed) {
      const last = found.at(-1)?.end === line ? found.pop() : undefined;
      found.push({ start: last?.start ?? line, end, text: (last?.text ?? "") + (added ? value.join("") : "") });
    }
    line = end;
  }
  return found;
}

/** As in git, changes that touch conflict unless they are the same. */
function mergeLines(base: string[], ours: string[], theirs: string[]): string | undefined {
  const all = [...replacements(base, ours), ...replacements(base, theirs)].sort((a, b) => a.start - b.start);
  let merged = "";
  let last: Replacement | undefined;
  for (const next of all) {
    if (last?.start === next.start && last.end === next.end && last.text === next.text) continue;
    if (last && next.start <= last.end) return undefined;
    merged += base.slice(last?.end, next.start).join("") + next.text;
    last = next;
  }
  return merged + base.slice(last?.end).join("");
}

function mergeFiles(store: ObjectStore, base?: Entry, ours?: Entry, theirs?: Entry): Entry | undefined {
  const [old, left, right] = [base, ours, theirs].map(blobOf);
  if (!base || !ours || !theirs || !old || !left || !right) return undefined;
  const mode = ours.mode === base.mode ? theirs.mode : ours.mode;
  if (left === old || left === right) return blobEntry(right, mode);
  if (right === old) return blobEntry(left, mode);
  if (old.binary || left.binary || right.binary) return undefined;
  const lines = (bytes: Buffer): string[] => linesOf(bytes.toString("latin1"));
  const merged = mergeLines(lines(old.bytes), lines(left.bytes), lines(right.bytes));
  return merged === undefined ? undefined : blobEntry(store.blob(Buffer.from(merged, "latin1")), mode);
}

/** A three-way merge that does not follow renames. `edit` is laid over the result, and settles conflicts at its paths. */
export function mergeTrees(store: ObjectStore, base: Tree | undefined, ours: Tree, theirs: Tree, edit?: Files): Tree {
  function mergeFolders(folder: string, ...sides: (Tree | undefined)[]): Tree {
    const entries = new Map<string, Entry>();
    for (const name of new Set(sides.flatMap((side) => [...(side?.entries.keys() ?? [])]))) {
      const entry = mergeEntries(folder + name, ...sides.map((side) => side?.entries.get(name)));
      if (entry) entries.set(name, entry);
    }
    return store.tree(entries);
  }

  function mergeEntries(path: string, ...[old, left, right]: (Entry | undefined)[]): Entry | undefined {
    if (sameEntry(old, left) || sameEntry(left, right)) return right;
    if (sameEntry(old, right)) return left;
    if ([left, right].every((entry) => !entry || treeOf(entry))) {
      const tree = mergeFolders(`${path}/`, treeOf(old), treeOf(left), treeOf(right));
      return tree.entries.size > 0 ? treeEntry(tree) : undefined;
    }
    const merged = mergeFiles(store, old, left, right);
    if (!merged && edit?.[path] === undefined) throw new Conflict(path);
    return merged ?? left;
  }

  const merged = mergeFolders("", base, ours, theirs);
  return edit ? editTree(store, merged, edit) : merged;
}

export const mergeCommits = (store: ObjectStore, ours: Commit, theirs: Commit, edit?: Files): Tree =>
  mergeTrees(store, mergeBase(ours, theirs)?.tree, ours.tree, theirs.tree, edit);
