import type { Finding } from "../model/finding.ts";
import { decodeText } from "./decode-text.ts";
import { crowded, cutShort, h1Missing, tooLarge, unreadable } from "./doc-refusals.ts";
import { isTitle, parseKeySections, place, type Grammar, type Placed } from "./key-sections.ts";
import { frontMatterLines } from "./markdown/front-matter.ts";
import { BULLET, splitLines, takeHead } from "./markdown/head.ts";
import type { Block, Item } from "./markdown/parse-blocks.ts";
import { skim } from "./markdown/skim.ts";
import { fold } from "./markdown/spaces.ts";
import { splitKey } from "./markdown/split-key.ts";
import { MAX_ORDER_BYTES } from "../model/record.ts";

/** A top-level `- key: value` bullet. */
export interface Entry {
  key: string;
  value: Item;
  line: number;
}

export interface KeyList {
  title: string;
  entries: Entry[];
  lines: string[];
  /** The whole document's layout. */
  blocks: Placed[];
  titleLine: number;
}

const CONTINUES_LIST = new RegExp(String.raw`^(?:[ \t]|${BULLET}\s)`);

export function entryOf(block: Block): Entry | undefined {
  if (block.kind !== "bullet") return undefined;
  const split = splitKey(block.item.text);
  return split && { key: split.key, value: { text: split.value, items: block.item.items }, line: block.line };
}

/** Whether the list that ends the head goes on below it. */
export function listRunsOn(last: Block | undefined, lines: string[], headLines: number): boolean {
  if (last?.kind !== "bullet") return false;
  const index = lines.findIndex((line, at) => at >= headLines && line.trim() !== "");
  const next = lines[index];
  if (next === undefined) return false;
  return CONTINUES_LIST.test(next) || (index === last.endLine && !/^(?:#{1,6}\s|```|~~~|>|<!--|---)/.test(next));
}

/** The line at which something that counts lies beyond the head. */
function firstUnread(blocks: Placed[], lines: string[], headLines: number, grammar: Grammar): number | undefined {
  if (headLines === lines.length) return undefined;
  const isUsed = (block: Placed): boolean => block.counts && grammar.uses(entryOf(block)?.key ?? "");
  const read = blocks.filter((block) => block.line <= headLines);
  const list = read.slice(1 + read.findLastIndex((block) => block.kind !== "bullet"));
  const isKeyList = read.some(isUsed) ? list.some(isUsed) : list.some((block) => block.counts && entryOf(block));
  if (isKeyList && listRunsOn(list.at(-1), lines, headLines)) return headLines + 1;
  const titled = read.some(isTitle);
  return blocks.find((block) => block.line > headLines && (titled ? isUsed(block) : isTitle(block)))?.line;
}

/** Finds the title and the key bullets of an order, or of another file in its grammar. */
export function readKeyList(input: string | Uint8Array, grammar: Grammar): KeyList | { refusal: Finding } {
  const { text, fault } = decodeText(input, MAX_ORDER_BYTES);
  if (fault) return { refusal: fault === "too-large" ? tooLarge() : unreadable("binary, or text that is not UTF-8") };

  const lines = splitLines(text);
  const markdown = [...lines].fill("", 0, frontMatterLines(lines));
  const { head, crowdedLine } = takeHead(markdown);
  if (crowdedLine) return { refusal: crowded(crowdedLine) };

  const { blocks: top, parsed } = parseKeySections(head, grammar);
  // The skim starts in the last parsed block, which may be a fence that is still open.
  const rest = skim(markdown, top.at(-1)?.line ?? 1).filter((block) => block.endLine > parsed);
  const blocks = place([...top, ...rest], grammar);
  const unread = firstUnread(blocks, markdown, head.length, grammar);
  if (unread) return { refusal: cutShort(unread) };

  const title = top.find(isTitle);
  if (!title) return { refusal: h1Missing() };
  const entries = blocks.slice(0, top.length).flatMap((block) => (block.counts && entryOf(block)) || []);
  return { title: fold(title.text), entries, lines, blocks, titleLine: title.line };
}
