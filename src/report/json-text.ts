import { UNSAFE_CHARACTER } from "../gate/order/task.ts";

/** `JSON.stringify` escapes only the first 32 control characters, so a line feed that is left is one of its own. */
const ACTIVE = new RegExp(`(?!\\n)${UNSAFE_CHARACTER.source}`, "gu");

/** JSON that parses to the same value, and of which nothing acts on a terminal. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    ACTIVE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
