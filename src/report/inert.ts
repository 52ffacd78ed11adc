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
