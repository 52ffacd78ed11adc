import { fold } from "../../model/text.ts";
import type { Item } from "../markdown/parse-blocks.ts";
import { splitKey } from "../markdown/split-key.ts";

/** A bullet's text and its nested bullets, a line each. */
export function wholeText({ text, items }: Item, keep: (item: Item) => boolean = () => true): string {
  return [text, ...items.filter(keep).map((item) => `- ${wholeText(item, keep)}`)].join("\n");
}

function isProse({ text }: Item): boolean {
  const split = splitKey(text);
  return !split || split.key.includes(" ") || split.value.startsWith("//");
}

/** The text as typed, on one line. A nested `key: value` bullet is a key of its own, and a dropped one. */
export function readProse(item: Item): string {
  const text = fold(wholeText(item, isProse));
  return fold(item.text) === "" ? text.replace(/^- ?/, "") : text;
}
