import { BULLET, splitLines, takeHead } from "./markdown/head.ts";
import { parseBlocks } from "./markdown/parse-blocks.ts";
import { entryOf, listRunsOn } from "./read-key-list.ts";
import { readProse } from "./values/read-prose.ts";

export interface Bullet {
  key: string;
  value: string;
  line: number;
}

const MAY_HOLD_A_KEY = new RegExp(String.raw`^[^\S\r\n]{0,3}${BULLET}\s.*[:：]`, "m");

/**
 * The top-level `- key: value` bullets in the head of a review's body, under any heading. With `keys`, only those,
 * and a body that doesn't mention one is never parsed.
 */
export function readBullets(input: string, keys?: readonly string[]): Bullet[] {
  if (keys && !keys.some((key) => new RegExp(key.replace(/\W/g, ".{1,2}"), "i").test(input))) return [];
  if (!MAY_HOLD_A_KEY.test(input)) return [];
  const lines = splitLines(input);
  const { head, crowdedLine } = takeHead(lines);
  if (crowdedLine) return [];
  const blocks = parseBlocks(head);
  // Half of a value could say the opposite of the whole.
  if (listRunsOn(blocks.at(-1), lines, head.length)) blocks.pop();
  return blocks
    .flatMap((block) => entryOf(block) ?? [])
    .filter(({ key }) => keys?.includes(key) ?? true)
    .map(({ key, value, line }) => ({ key, value: readProse(value), line }));
}
