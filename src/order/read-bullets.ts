import { LRUCache } from "lru-cache";
import { nearMiss } from "../model/near-miss.ts";
import { keyOn } from "./find-misplaced.ts";
import { BULLET, HEAD_LINES, splitLines, takeHead } from "./markdown/head.ts";
import { parseBlocks, type Block } from "./markdown/parse-blocks.ts";
import { entryOf, listRunsOn } from "./read-key-list.ts";
import { readProse } from "./values/value-text.ts";

interface Bullet {
  key: string;
  value: string;
  line: number;
}

const BULLETED = new RegExp(String.raw`${BULLET}\s`);
/** A bullet that was copied from a message with the marks around it. */
const WRAPPED = /^["'`“‘](- .*)["'`”’]\.?$/;

function parseBody(body: string): Block[] {
  const lines = splitLines(body);
  const { head, crowdedLine } = takeHead(lines);
  if (crowdedLine) return [];
  const blocks = parseBlocks(head);
  // Half of a value could say the opposite of the whole.
  return listRunsOn(blocks.at(-1), lines, head.length) ? blocks.slice(0, -1) : blocks;
}

/** Several rules read each review, in each of their passes. */
const parsedBodies = new LRUCache<string, Block[]>({
  max: 50,
  maxSize: 256 * 1024,
  sizeCalculation: (_blocks, body) => body.length + 1,
  memoMethod: parseBody,
});

/** The top-level `- key: value` bullets in the head of a review's body, under any heading. With `keys`, only those. */
export function readBullets(body: string, keys?: readonly string[]): Bullet[] {
  // Anyone may write any number of reviews, so one that mentions no key is not worth a parse.
  if (keys && !keys.some((key) => new RegExp(key.replace(/\W/g, ".{1,2}"), "i").test(body))) return [];
  return parsedBodies
    .memo(body)
    .flatMap((block) => entryOf(block) ?? [])
    .filter(({ key }) => keys?.includes(key) ?? true)
    .map(({ key, value, line }) => ({ key, value: readProse(value), line }));
}

/**
 * Lines that seem meant as one of the `keys`, where no bullet gives it. `problem` completes "The line …". Whoever puts
 * a line in a quote, a code block or a comment means it not to count.
 */
export function readNearBullets(body: string, keys: readonly string[]): (Bullet & { problem: string })[] {
  const hits = splitLines(body)
    .slice(0, HEAD_LINES)
    .flatMap((text, index) => {
      const unwrapped = WRAPPED.exec(text.trim())?.[1];
      const hit = keyOn(unwrapped ?? text);
      const meant = hit && nearMiss(hit.key, keys);
      return meant && !/>|<!--/.test(hit.opening)
        ? [{ ...hit, meant, line: index + 1, where: unwrapped ? "in quotation marks or backticks" : hit.where }]
        : [];
    });
  if (hits.length === 0) return [];
  const blocks = parsedBodies.memo(body);
  const given = blocks.map((block) => entryOf(block)?.key);
  const quoted = blocks.flatMap((block) =>
    block.kind === "bullet" ? block.ignored : block.kind === "ignored" ? [block] : [],
  );
  return hits
    .filter(({ meant, line }) => !given.includes(meant) && !quoted.some((at) => at.line <= line && line <= at.endLine))
    .map(({ key, meant, value, line, opening, where }) => {
      const placed = BULLETED.test(opening) ? "is not a top-level bullet" : 'does not start with "- "';
      const problem = key !== meant ? `has "${key}" for "${meant}"` : where ? `stands ${where}` : placed;
      return { key: meant, value: value.trim(), line, problem };
    });
}
