import { quoted } from "../model/finding.ts";
import { orderKey, type OrderKey, type Reading } from "../model/record.ts";
import { fold } from "../model/text.ts";
import { BULLET, frontMatterLines } from "./markdown/head.ts";
import { IN_CODE, IN_COMMENT, IN_QUOTE } from "./markdown/open-html.ts";
import { splitKey } from "./markdown/split-key.ts";
import type { KeyList, Placed } from "./read-key-list.ts";

const OPENING = new RegExp(String.raw`^(?:\s|>|<!--|[•·‣◦–—]|${BULLET}\s|-(?=\w)){0,64}`);
const TABLE_ROW = /^\s{0,3}\|([^|]{1,64})\|/;
const BULLETED = new RegExp(BULLET);
const NESTED = new RegExp(String.raw`${BULLET}\s+${BULLET}`);

/** The key that a line seems to give, wherever the line stands and whatever opens it. */
export function keyOn(line: string): { key: string; value: string; opening: string; where?: string } | undefined {
  if (!/[:：|]/.test(line)) return undefined;
  const opening = OPENING.exec(line)?.[0] ?? "";
  const text = line.slice(opening.length);
  const cell = TABLE_ROW.exec(line)?.[1];
  const plain = splitKey(cell === undefined ? text : `${cell.trim()}:`);
  const split = plain ?? splitKey(text.replaceAll("`", ""));
  const where = cell === undefined ? (plain ? undefined : "in a code span") : "in a table";
  return split && { ...split, opening, where };
}

function whereIs(line: number, opening: string, { blocks, lines, titleLine }: KeyList, markup?: string): string {
  if (line <= frontMatterLines(lines)) return "in the front matter";
  const above = blocks.filter((block) => block.line <= line);
  const block = above.findLast(({ endLine }) => endLine >= line);
  if (block?.kind === "ignored") return block.where;
  const inner = block?.kind === "bullet" && block.ignored.find((part) => part.line <= line && line <= part.endLine);
  if (inner) return inner.where;
  if (opening.includes("<!--")) return IN_COMMENT;
  if (opening.includes(">")) return IN_QUOTE;
  if (line < titleLine) return "above the title";
  const heading = above.findLast((other): other is Placed & { kind: "heading" } => other.kind === "heading");
  if (heading && !heading.counts) return `under the heading ${quoted(fold(heading.text))}`;
  if (markup) return markup;
  if (block?.kind === "bullet" && (block.line < line || NESTED.test(opening))) return "inside another bullet";
  return /^(?: {4}|\t)/.test(opening) ? IN_CODE : 'on a line that is not a "- key: value" bullet';
}

/** Where keys that the key list lacks stand instead. A bullet is a likelier place than a line of prose. */
export function findMisplaced(list: KeyList, lacking: OrderKey[]): Reading["misplaced"] {
  if (lacking.length === 0) return {};
  const found = new Map<OrderKey, { line: number; opening: string; where?: string }>();
  list.lines.forEach((text, index) => {
    const hit = keyOn(text);
    const key = hit && orderKey(hit.key);
    if (!key || !lacking.includes(key)) return;
    const earlier = found.get(key);
    if (!earlier || (!BULLETED.test(earlier.opening) && BULLETED.test(hit.opening))) {
      found.set(key, { ...hit, line: index + 1 });
    }
  });
  return Object.fromEntries(
    Array.from(found, ([key, { line, opening, where }]) => [key, { line, where: whereIs(line, opening, list, where) }]),
  );
}
