import { readOrderFile } from "../../order/read-order-file.ts";
import type { Reading } from "../../model/record.ts";
import type { Content, File } from "../../model/facts.ts";

/** A file that has been read as an order. */
export interface Order {
  path: string;
  blob: string;
  reading: Reading;
}

/** The rules make several passes over the same facts, and each file is parsed once for all of them. */
const readings = new WeakMap<Content, Reading>();

export function readOrder(path: string, content: Content, entry: Pick<File, "oid" | "mode">): Order {
  const reading = readings.get(content) ?? readOrderFile({ ...content, ...entry });
  readings.set(content, reading);
  return { path, blob: entry.oid, reading };
}

export function namesBranch({ reading: { record } }: Order, branch: string): boolean {
  return record.branch === branch || record.branch === `refs/heads/${branch}`;
}
