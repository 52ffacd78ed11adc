import type { Inquiry } from "../inquiry.ts";
import { ROOT_RETURN } from "../../model/return.ts";
import type { FilePatch, View } from "../../model/question.ts";

/** Hunks with their whitespace, context and function heading, but no line numbers. */
export function withoutLineNumbers(hunks: string): string {
  return hunks.replace(/(?<=^|\n)@@ -[\d,]+ \+[\d,]+ @@/g, "@@");
}

/** Only what was added and removed. */
export function withoutContext(hunks: string): string {
  return hunks
    .split("\n")
    .filter((line) => line.startsWith("+") || line.startsWith("-"))
    .join("\n");
}

interface Comparison {
  essence: (hunks: string) => string;
  /** The order and its return are compared by their blobs, since at the root their hunks change whenever another merges. */
  orderPath?: string;
}

function sameFile(one: FilePatch, other: FilePatch, { essence, orderPath }: Comparison): boolean {
  if (one.previousPath !== other.previousPath || one.after?.mode !== other.after?.mode) return false;
  const sameResult = one.after?.oid === other.after?.oid;
  if (one.path === orderPath || (orderPath !== undefined && one.path === ROOT_RETURN)) return sameResult;
  if (one.before?.mode !== other.before?.mode) return false;
  // From the same blob, the same patch gives the same blob. This also catches a hunk moved to a place that looks alike.
  if (one.before?.oid === other.before?.oid) return sameResult;
  // U+FFFD stands for bytes that were not UTF-8, whichever they were.
  if (!one.hunks || !other.hunks || one.hunks.includes("\uFFFD")) return false;
  return essence(one.hunks) === essence(other.hunks);
}

/** The paths at which two views' patches differ, or `undefined` if that can't be shown. */
export function differences(inquiry: Inquiry, views: [View, View], comparison: Comparison): string[] | undefined {
  const [one, other] = inquiry.each(views, ({ base, head }) => inquiry.ask({ kind: "patch", base, head }));
  if (!one || !other) return undefined;
  // A change of type, such as from a file to a link, lists its path twice.
  const unmatched = new Map<string, FilePatch[]>();
  for (const file of other) unmatched.set(file.path, [...(unmatched.get(file.path) ?? []), file]);
  const changed = one.filter((file) => {
    const twin = unmatched.get(file.path)?.shift();
    return !twin || !sameFile(file, twin, comparison);
  });
  return [...new Set([...changed, ...[...unmatched.values()].flat()].map(({ path }) => path))].sort();
}
