import { UNSAFE_CHARACTER } from "../gate/order/task.ts";

const ACTIVE = new RegExp(`${UNSAFE_CHARACTER.source}|\\p{Cs}`, "gu");

/** Text on one line, with each character that would act on a terminal or reorder the text spelt out, as `\u{1B}`. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (character) => `\\u{${character.charCodeAt(0).toString(16).toUpperCase()}}`);
}

/** Inert text of at most so many characters. */
export function clipped(text: string, most: number): string {
  const start = inert(text.slice(0, 2 * most + 2));
  if (start.length <= most) return start;
  const characters = Array.from(start);
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : start;
}

/** `JSON.stringify` escapes only the first 32 control characters, so a line feed that is left is one of its own. */
const ACTIVE_IN_JSON = new RegExp(`(?!\\n)${UNSAFE_CHARACTER.source}`, "gu");

/** JSON that parses to the same value, and of which nothing acts on a terminal. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    ACTIVE_IN_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Any text, for an element or a quoted attribute. */
export function htmlText(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * Text for a job's log. The runner obeys `::name` at a line's start and `##[name]` anywhere, and may overlook invisible
 * characters when it compares, so both are broken up with a visible one.
 */
export function runnerLog(text: string): string {
  return text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => (/^[^!-~]*:/.test(line) ? `|${line}` : line).replace(/#(?=[^ -~]*\[)/g, "# "))
    .join("\n");
}
