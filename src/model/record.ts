import type { Finding } from "./finding.ts";

export const ORDER_KEYS = [
  "worktree",
  "branch",
  "repo",
  "base",
  "task",
  "reason",
  "model",
  "backend",
  "cap-usd",
  "wall",
  "review",
  "capabilities",
] as const;

export type OrderKey = (typeof ORDER_KEYS)[number];

/** The largest order that is read, in bytes. */
export const MAX_ORDER_BYTES = 256 * 1024;

/** What an order declares. An absent fact has no property. */
export interface OrderRecord {
  worktree?: string;
  branch?: string;
  repo?: string;
  base?: { name: string; "fork-point"?: string };
  task?: string;
  reason?: string;
  model?: string;
  backend?: string;
  "cap-usd"?: number;
  wall?: { seconds: number };
  /** Reviewers are `login`, `name[bot]` or `org/team`, without the `@`. */
  review?: { class: string; reviewers: string[] };
  capabilities?: string[];
}

/** The result of reading one order. */
export interface Reading {
  title?: string;
  record: OrderRecord;
  absent: OrderKey[];
  /** When there is one, nothing of the document was read. */
  refusals: Finding[];
  notices: Finding[];
  /** The line of each key in the key list, whether or not its value could be read. */
  lines: Partial<Record<OrderKey, number>>;
  /** Absent keys that stand where they don't count. `where` completes "it stands …", such as "in a code block". */
  misplaced: Partial<Record<OrderKey, { line: number; where: string }>>;
}
