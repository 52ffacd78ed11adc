import { isDeepStrictEqual } from "node:util";
import { quoted } from "../../model/finding.ts";
import { fold } from "../../model/text.ts";
import { parseOrder } from "../../order/parse-order.ts";
import type { OrderKey, OrderRecord, Reading } from "../../model/record.ts";
import { Failure } from "../../model/failure.ts";

/** What an order is to say. Ceilings and `review` are as a person types them. */
export type Values = Partial<Record<Exclude<OrderKey, "base" | "capabilities">, string>> & {
  base: { name: string; "fork-point": string };
  capabilities?: string[];
};

/** The text that follows each key. Each has been read back by the parser, and means just what was given. */
export function keyLines(values: Values): Partial<Record<OrderKey, string>> {
  const { base, capabilities, review } = values;
  const lines: Partial<Record<OrderKey, string>> = {};
  function write(key: OrderKey, expected: OrderRecord[OrderKey], ...spellings: [string, ...string[]]): void {
    const text = spellings.find(
      (each) => expected !== undefined && isDeepStrictEqual(readBack(key, each).record[key], expected),
    );
    if (text === undefined) throw unwritable(key, spellings[0]);
    lines[key] = text;
  }

  for (const key of ["worktree", "branch", "repo", "model", "backend"] as const) {
    const value = values[key];
    if (value !== undefined) write(key, value, spelt(value), inBackticks(value));
  }
  for (const key of ["task", "reason"] as const) {
    const value = values[key];
    if (value !== undefined) write(key, fold(value), fold(value));
  }
  for (const key of ["cap-usd", "wall"] as const) {
    const value = values[key]?.trim();
    // In backticks the whole text is the value, so no part of it can pass for a remark.
    if (value !== undefined) write(key, readBack(key, inBackticks(value)).record[key], value);
  }
  write(
    "base",
    base,
    `${spelt(base.name)} @ ${base["fork-point"]}`,
    `${inBackticks(base.name)} @ ${base["fork-point"]}`,
  );
  if (review !== undefined) {
    const [name = "", ...people] = review
      .trim()
      .split(/[\s,]+/)
      .filter(Boolean);
    const reviewers = [...new Set(people.map((person) => person.replace(/^@/, "")))];
    if (people.some((person) => !person.startsWith("@"))) {
      throw new Failure(
        `--review ${quoted(review)} is more than a class and reviewers.`,
        'write it like "named @mona".',
      );
    }
    write(
      "review",
      { class: name.toLowerCase(), reviewers },
      [name, ...reviewers.map((login) => `@${login}`)].join(" "),
    );
  }
  if (capabilities) {
    const names = capabilities.join() === "none" ? [] : capabilities;
    write("capabilities", names, capabilities.map(spelt).join(", "), capabilities.map(inBackticks).join(", "));
  }
  return lines;
}

/** A line break could start a key of its own, so a text that has one is read as no value. */
function readBack(key: OrderKey, text: string): Reading {
  return parseOrder(`# ORDER\n\n- ${key}: ${/[\r\n]/.test(text) ? "" : text}\n`);
}

/** A name is bare only where Markdown can take none of it for markup, as it would `__init__`. */
function spelt(name: string): string {
  return /^[a-z\d/.:-]+$/i.test(name) ? name : inBackticks(name);
}

function inBackticks(text: string): string {
  const longest = Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

function unwritable(key: OrderKey, text: string): Failure {
  const { refusals, notices } = readBack(key, text);
  const [finding] = [...refusals, ...notices];
  return new Failure(
    finding?.message ?? `An order can't hold ${quoted(text)} as its "${key}": it would not read back the same.`,
    `give --${key} another value.`,
  );
}
