import { structuredPatch } from "diff";
import { commitsBetween, isAncestor, mergeBase } from "../../stand-in/git/ancestry.ts";
import { type Change, changes } from "../../stand-in/git/changes.ts";
import type { Commit } from "../../stand-in/git/objects.ts";
import { blobOf } from "../../stand-in/git/tree.ts";

export interface View {
  head: Commit;
  base: Commit;
}

export const changesIn = ({ head, base }: View) => changes(mergeBase(base, head)?.tree, head.tree);

/** Every best common ancestor. A merge uses them all, and a patch is made against one. */
export function mergeBasesOf({ head, base }: View) {
  const own = commitsBetween(base, head);
  const shared = [...new Set(own.flatMap(({ parents }) => parents))].filter((commit) => !own.includes(commit));
  return shared.filter((one) => !shared.some((other) => other !== one && isAncestor(one, other)));
}

/** Whether two views are of one head, and would merge the same commits. */
export const isSameView = (one: View, other: View) =>
  one.head === other.head &&
  commitsBetween(one.base, one.head)
    .map(({ oid }) => oid)
    .sort()
    .join() ===
    commitsBetween(other.base, other.head)
      .map(({ oid }) => oid)
      .sort()
      .join();

function contentOf({ before, after }: Change) {
  const [old, now] = [blobOf(before), blobOf(after)];
  if (old === now || old?.binary || now?.binary) return [old?.oid, now?.oid];
  const [from = "", to = ""] = [old, now].map((blob) => blob?.bytes.toString());
  return structuredPatch("", "", from, to, "", "", { context: 3 }).hunks.map((hunk) => hunk.lines);
}

/**
 * Paths, modes and hunks, with whitespace and context but no line numbers. An order stands for its blob, and for
 * the file that it is renamed from, which the patch deletes.
 */
export function patchOf(view: View, orderPaths: string[]) {
  return JSON.stringify(
    changesIn(view).map((change) =>
      orderPaths.includes(change.path)
        ? [change.path, change.previousPath, change.after?.oid]
        : [change.path, change.previousPath, change.before?.mode, change.after?.mode, contentOf(change)],
    ),
  );
}
