import { parseOrder } from "../../order/parse-order.ts";
import { spellsBranch, type Reading } from "../../model/record.ts";
import type { Content, File } from "../../model/facts.ts";
import type { Inquiry } from "../inquiry.ts";

/** A file that has been read as an order. */
export interface Order {
  path: string;
  blob: string;
  file: File;
  reading: Reading;
}

/** The rules make several passes over the same facts, and each file is parsed once for all of them. */
const readings = new WeakMap<Content, Reading>();

export function readOrder(path: string, content: Content, entry: Pick<File, "oid" | "mode">): Order {
  const file = { ...content, ...entry };
  const reading = readings.get(content) ?? parseOrder(file);
  readings.set(content, reading);
  return { path, blob: entry.oid, file, reading };
}

/** Those of the paths that a commit has, read as orders. */
export function ordersAt(inquiry: Inquiry, commit: string, paths: string[]): Order[] {
  return inquiry.gather(paths, (path) => {
    const file = inquiry.need({ kind: "file", commit, path });
    return file ? [readOrder(path, file, file)] : [];
  });
}

export function namesBranch({ reading: { record } }: Order, branch: string): boolean {
  return record.branch !== undefined && spellsBranch(record.branch, branch);
}

/** The last `r<N>` in the file's name. */
export function roundOf({ path }: { path: string }): number {
  const marks = [...path.slice(path.lastIndexOf("/") + 1).matchAll(/(?<![a-z\d])r(\d+)(?![a-z\d])/gi)];
  return Number(marks.at(-1)?.[1] ?? 1);
}
