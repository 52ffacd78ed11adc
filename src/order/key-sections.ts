import { BULLET } from "./markdown/head.ts";
import { parseBlocks, type Block } from "./markdown/parse-blocks.ts";
import { fold } from "./markdown/spaces.ts";
import { splitKey } from "./markdown/split-key.ts";

/** A block, with whether it stands in a section whose bullets count. */
export type Placed = Block & { counts: boolean };

export interface Grammar {
  /** Whether a key's value is used, so that it must not be left unread. */
  uses: (key: string) => boolean;
  /** Whether a key that isn't used may earn a notice. */
  notices?: (key: string) => boolean;
  /** Later headings whose bullets count too. Each holds the word `ORDER`. */
  reopens?: RegExp;
}

/** A guess at where the keys end may be wrong, and then costs a second parse. So only a short one is tried. */
const GUESS_CHARACTERS = 6144;

const MARKERS = new RegExp(String.raw`^(?:[\s#]|${BULLET}\s)*`);
const STARTS_BODY = new RegExp(String.raw`^(?!\s|$|${BULLET}(?:\s|$))`);

export function isTitle(block: Block): block is Block & { kind: "heading" } {
  return block.kind === "heading" && block.depth === 1;
}

export function place(blocks: Block[], { reopens }: Grammar): Placed[] {
  let titled = false;
  let counts = false;
  return blocks.map((block) => {
    if (block.kind === "heading") {
      counts = titled ? (reopens?.test(fold(block.text)) ?? false) : isTitle(block);
      titled ||= counts;
    }
    return Object.assign(block, { counts });
  });
}

/** These two may say yes wrongly, never no. A comment can split a word, so any line with one is suspect. */
function mayReopen(line: string): boolean {
  return line.includes("-->") || (line.includes("ORDER") && /^\s*[#<]|>|^[\s*_`]*(?:MASTER|ORDER)/.test(line));
}

function mayMatter(line: string, { uses, notices }: Grammar): boolean {
  if (line.includes("-->")) return true;
  if (!/[:：]/.test(line)) return false;
  const key = splitKey(line.replace(MARKERS, ""))?.key;
  return key !== undefined && (uses(key) || notices?.(key) === true);
}

/**
 * Most of an order is its body, and parsing is the cost. So the parse stops at a heading after which no section counts,
 * or at a paragraph after which no key matters. `parsed` is the number of lines that it took.
 */
export function parseKeySections(head: string[], grammar: Grammar): { blocks: Block[]; parsed: number } {
  const title = head.findIndex((line) => /^(?:# |=+\s*$)/.test(line));
  const lastOpening = Math.max(title, head.findLastIndex(mayReopen));
  const heading = head.findIndex((line, index) => index > lastOpening && /^#{1,6} /.test(line));
  const lastKey = Math.max(
    title,
    head.findLastIndex((line) => mayMatter(line, grammar)),
  );
  const body = head.findIndex((line, index) => index > lastKey && head[index - 1] === "" && STARTS_BODY.test(line));

  const stop = Math.min(...[heading, body, head.length].filter((index) => index >= 0));
  const start = head.slice(0, stop + 1);
  if (stop < head.length && start.join("").length <= GUESS_CHARACTERS) {
    const blocks = place(parseBlocks(start), grammar);
    const last = blocks.at(-1);
    const isEnd = last?.line === start.length && (stop === body || (last.kind === "heading" && !last.counts));
    if (isEnd && blocks.some(isTitle)) return { blocks, parsed: start.length };
  }
  return { blocks: parseBlocks(head), parsed: head.length };
}
