import { quoted } from "../model/finding.ts";
import type { Value } from "../model/record.ts";
import { fold } from "../model/text.ts";
import type { Item } from "./markdown/parse-blocks.ts";
import type { Entry } from "./read-key-list.ts";

/** A value or a fault, with its line, or nothing at all. */
export interface Agreed<T> {
  value?: T;
  fault?: Fault;
  line?: number;
}

export interface Fault {
  message: string;
  /** Whether each value reads, and they differ. */
  conflict: boolean;
}

function isEmpty({ text, items }: Item): boolean {
  return fold(text) === "" && items.every(isEmpty);
}

/** Lists hold reviewers or capabilities, whose order and case mean nothing. */
function identity(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    Array.isArray(part) ? part.map((name) => String(name).toLowerCase()).sort() : part,
  );
}

/** The one value that all of a key's bullets give. Empty ones say nothing. */
export function agreedValue<T>(key: string, entries: Entry[], read: (item: Item) => Value<T>): Agreed<T> {
  let first: { value: T; line: number } | undefined;
  for (const { value: item, line } of entries) {
    if (isEmpty(item)) continue;
    const { value, problem } = read(item);
    if (problem !== undefined) {
      const typed = fold(item.text);
      const message = `The value of "${key}"${typed && `, ${quoted(typed)},`} ${problem}.`;
      return { fault: { message, conflict: false }, line };
    }
    if (value === "") continue;
    if (first && identity(first.value) !== identity(value)) {
      const message = `"${key}" has two different values, on lines ${first.line} and ${line}.`;
      return { fault: { message, conflict: true }, line };
    }
    first ??= { value, line };
  }
  return first ?? {};
}
