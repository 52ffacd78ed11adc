import type { Finding } from "./finding.ts";

export const ENDINGS = ["done", "cap-usd", "wall", "failed"] as const;

export type Ending = (typeof ENDINGS)[number];

/** The keys that `ordergate run` writes. */
export const FIGURE_KEYS = ["order", "backend", "model", "spent-usd", "elapsed", "ended"] as const;

/** What was measured. Spend and time are totals over every run of one order. An absent fact has no property. */
export interface Figures {
  /** The order's blob id in lower case, perhaps abbreviated. */
  order?: string;
  backend?: string;
  model?: string;
  "spent-usd"?: number;
  elapsed?: { seconds: number };
  ended?: Ending;
}

export interface ReturnRecord extends Figures {
  "order-was-wrong"?: string;
}

/** What stands under a heading, as typed and without comments. `line` is the heading's. */
export interface Section {
  text: string;
  line: number;
}

/** The definition of done that an order is written with when none is given. */
export const DONE_TEMPLATE = {
  lead: "Each item names what proves it.",
  item: "The work fits this order. Proved by: `ordergate check` refuses nothing.",
};

/** The result of reading one return. */
export interface ReturnReading {
  record: ReturnRecord;
  /** The answer to the order's definition of done. */
  done?: Section;
  /** Why the file, or a key, can't be read. The keys that can are in the record all the same. */
  faults: Omit<Finding, "code">[];
  lines: Partial<Record<keyof ReturnRecord, number>>;
}

/** A return that names no order is for the one beside it. */
export function answersOrder({ order = "" }: Figures, blob: string): boolean {
  return blob.startsWith(order);
}

/** The line with which a signing review attests a return. */
export function attestationLine(blob: string): string {
  return `- return: ${blob}`;
}

export const ROOT_RETURN = "_EXEC_STATUS.md";

/** Where an order's return stands. `patterns` are the policy's `order.paths`. */
export function returnPath(patterns: string[], orderPath: string): string {
  const folder = orderPath.slice(0, orderPath.lastIndexOf("/") + 1);
  const name = orderPath.slice(folder.length);
  if (folder === "" && patterns.includes(name)) return ROOT_RETURN;
  if (name.startsWith("_MASTER_ORDER")) return folder + name.replace("_MASTER_ORDER", "_EXEC_STATUS");
  return `${folder}${name.replace(/\.(?:md|markdown)$/i, "")}.return.md`;
}

/** Whether a path or a file's name is one that returns have. No `*` in `order.paths` matches it. */
export function isReturnPath(path: string): boolean {
  return /(?:^|\/)_EXEC_STATUS[^/]*$|\.return\.md(?:\.unread)?$/.test(path);
}
