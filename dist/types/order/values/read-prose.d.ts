import type { Item } from "../markdown/parse-blocks.ts";
/** A bullet's text and its nested bullets, a line each. */
export declare function wholeText({ text, items }: Item, keep?: (item: Item) => boolean): string;
/** The text as typed, on one line. A nested `key: value` bullet is a key of its own, and a dropped one. */
export declare function readProse(item: Item): string;
