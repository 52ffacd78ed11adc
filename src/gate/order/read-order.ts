import type { Content } from "../../model/facts.ts";
import { spellsBranch, type Reading } from "../../model/record.ts";
import { parseOrder } from "../../order/parse-order.ts";
import type { Inquiry } from "../inquiry.ts";
import { memoize } from "../memoize.ts";

/** A file that has been read as an order. */
export interface Order extends Reading {
  path: string;
  blob: string;
  content: Content;
}

const readingOf = memoize((content: Content): Reading => parseOrder(content));

export function readOrder(path: string, blob: string, content: Content): Order {
  return { ...readingOf(content), path, blob, content };
}

/** Those of the paths that a commit has, read as orders. */
export function ordersAt(inquiry: Inquiry, commit: string, paths: string[]): Order[] {
  const found = inquiry.each(paths, (path) => {
    const file = inquiry.need({ kind: "file", commit, path });
    return file ? [readOrder(path, file.oid, file)] : [];
  });
  return found.flat();
}

/** Whether an order names the pull request's branch. */
export function isForBranch({ pull }: Inquiry, { record }: Order): boolean {
  return spellsBranch(record.branch, pull.head.branch);
}

/** The last `r<N>` in the file's name. */
export function roundOf({ path }: { path: string }): number {
  const marks = [...path.slice(path.lastIndexOf("/") + 1).matchAll(/(?<![a-z\d])r(\d+)(?![a-z\d])/gi)];
  return Number(marks.at(-1)?.[1] ?? 1);
}
