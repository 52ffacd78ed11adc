import { quoted, type Finding } from "../model/finding.ts";
import { MAX_ORDER_BYTES, type Value } from "../model/record.ts";
import { decodeText, fold, type TextInput } from "../model/text.ts";
import { crowded, cutShort, h1Missing, tooLarge, unreadable } from "./doc-refusals.ts";
import { BULLET, frontMatterLines, splitLines, takeHead } from "./markdown/head.ts";
import { parseBlocks, type Block, type Item } from "./markdown/parse-blocks.ts";
import { skim } from "./markdown/skim.ts";
import { splitKey } from "./markdown/split-key.ts";

/** A block, with whether it stands in a section whose bullets count. */
export type Placed = Block & { counts: boolean };

export interface Grammar {
  /** Whether a key's value is used, so that it must not be left unread. */
  uses: (key: string) => boolean;
  /** Later headings whose bullets count too. */
  reopens?: RegExp;
  /** Whether a line below the key list could change the reading. Where none could, that body is not parsed. */
  matters?: (line: string) => boolean;
}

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
  /** The document's layout, less a body that doesn't matter. */
  blocks: Placed[];
  titleLine: number;
}

const CONTINUES_LIST = new RegExp(String.raw`^(?:[ \t]|${BULLET}\s)`);

function isTitle(block: Block): block is Block & { kind: "heading" } {
  return block.kind === "heading" && block.depth === 1;
}

function place(blocks: Block[], { reopens }: Grammar): Placed[] {
  let titled = false;
  let counts = false;
  return blocks.map((block) => {
    if (block.kind === "heading") {
      counts = titled ? (reopens?.test(fold(block.text)) ?? false) : isTitle(block);
      titled ||= counts;
    }
    return { ...block, counts };
  });
}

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

/** The blocks down to the heading that ends the key list, if nothing from there on matters. */
function aboveBody(head: string[], lines: string[], { matters }: Grammar): Block[] | undefined {
  const end = head.findIndex((line) => line.startsWith("## "));
  if (!matters || end < 0 || lines.slice(end).some(matters)) return undefined;
  const blocks = parseBlocks(head.slice(0, end + 1));
  const last = blocks.at(-1);
  // The line may stand in a fence or a comment, or above the title.
  return last?.kind === "heading" && last.line === end + 1 && blocks.some(isTitle) ? blocks : undefined;
}

/** Finds the title and the key bullets of an order, or of another file in its grammar. */
export function readKeyList(input: TextInput, grammar: Grammar): KeyList | { refusal: Finding } {
  const decoded = decodeText(input, MAX_ORDER_BYTES);
  if (decoded.text === undefined) return { refusal: (decoded.tooLarge ? tooLarge : unreadable)(decoded.fault) };

  const lines = splitLines(decoded.text);
  const markdown = [...lines].fill("", 0, frontMatterLines(lines));
  const { head, crowdedLine } = takeHead(markdown);
  if (crowdedLine) return { refusal: crowded(crowdedLine) };

  const above = aboveBody(head, markdown, grammar);
  const top = above ?? parseBlocks(head);
  // The skim starts in the last parsed block, which may be a fence that is still open.
  const rest = above ? [] : skim(markdown, top.at(-1)?.line ?? 1).filter((block) => block.endLine > head.length);
  const blocks = place([...top, ...rest], grammar);
  const unread = !above && firstUnread(blocks, markdown, head.length, grammar);
  if (unread) return { refusal: cutShort(unread) };

  const title = top.find(isTitle);
  if (!title) return { refusal: h1Missing() };
  const entries = blocks.slice(0, top.length).flatMap((block) => (block.counts && entryOf(block)) || []);
  return { title: fold(title.text), entries, lines, blocks, titleLine: title.line };
}

/** A value or a fault, with its line, or nothing at all. */
interface Agreed<T> {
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
