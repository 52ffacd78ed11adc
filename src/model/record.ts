import type { Finding } from "./finding.ts";
import { visible } from "./text.ts";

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

/** The record's key for a normalised name. A dropped key has none. */
export function orderKey(name: string): OrderKey | undefined {
  return name === "requires" ? "capabilities" : ORDER_KEYS.find((key) => key === name);
}

/** The largest order that is read, in bytes. */
export const MAX_ORDER_BYTES = 256 * 1024;

/** A value, or what is wrong with it. `problem` completes a sentence whose subject is the value: "has no unit". */
export type Value<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string };

/** A review class's name, as an order or a policy can give it. */
export const CLASS_NAME = String.raw`[a-z\d]+(?:[_-][a-z\d]+)*`;

/** `login`, `name[bot]` or `org/team`, as any forge may spell them. Whether one exists is for the forge to say. */
export const ACCOUNT = String.raw`[a-z\d][\w-]*(?:\.[\w-]+)*(?:\[bot\]|/[\w-]+(?:[.:][\w-]+)*)?`;

/** Whether an order's spelling stands for a branch. A name in backticks is read exactly, with whatever was pasted in. */
export function spellsBranch(declared: string | undefined, branch: string): boolean {
  if (declared === undefined) return false;
  return [declared, visible(declared).trim()].some((name) => name === branch || name === `refs/heads/${branch}`);
}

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
