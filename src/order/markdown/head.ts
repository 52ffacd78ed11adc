import { plainSpaces } from "../../model/text.ts";
import { inlineParts } from "./inline-parts.ts";

export const HEAD_LINES = 300;
export const HEAD_BYTES = 32 * 1024;
export const MAX_MARKERS = 8;

/** Indentation nests lists just as markers do, at a cost that grows with the cube of the depth, so it counts too. */
export const COLUMNS_PER_MARKER = 8;

export const BULLET = String.raw`(?:[-*+]|\d{1,9}[.)])`;

const MARKER = new RegExp(String.raw`[ \t]*(?:>|${BULLET}(?=[ \t]|$))`, "gy");
/** Each marker, and each indentation that counts as one, takes at least one of these characters. */
const LONG_OPENING = new RegExp(String.raw`^[ \t>*+\d.)-]{${MAX_MARKERS + 1}}`);
const OPENING = new RegExp(String.raw`^\s*(?:${BULLET}|#{1,6})\s+`);
const FRESH_START = new RegExp(String.raw`^(?:[ \t]*$|(?:[-*+]|#{1,6})[ \t])`);

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** How many lines at the top are YAML front matter, which a forge shows as a table. */
export function frontMatterLines(lines: string[]): number {
  if (lines[0]?.trimEnd() !== "---") return 0;
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === "---");
  const first = lines.slice(1, Math.max(1, end)).find((line) => !/^\s*(?:#|$)/.test(line));
  return first !== undefined && /^["']?\w[^:]*:(?:\s|$)/.test(first) ? end + 1 : 0;
}

/** Whether the next line could be rendered as a part of a quote, a code span or a comment that this one opens. */
function runsOn(line: string): boolean {
  if (/^[\s\d.)*+-]*>/.test(line)) return true;
  return /`|<!--/.test(line) && inlineParts(line).some(({ kind, source }) => kind === "text" && /`|<!--/.test(source));
}

/**
 * Editors put no-break spaces around a bullet or a `#`. Those become spaces. Others stay: one after a closing fence, say,
 * keeps the fence open on a forge, and so it must here.
 */
function mendOpenings(lines: string[]): string[] {
  if (lines.every((line) => plainSpaces(line) === line)) return lines;
  let enclosed = false;
  return lines.map((line) => {
    if (FRESH_START.test(line)) enclosed = false;
    const mended = enclosed ? line : line.replace(OPENING, plainSpaces);
    enclosed ||= runsOn(line);
    return mended;
  });
}

function isCrowded(line: string): boolean {
  if (!LONG_OPENING.test(line)) return false;
  const markers = line.match(MARKER) ?? [];
  const indents = markers.map((marker) => marker.replaceAll("\t", "    ").search(/\S/));
  return indents.reduce((count, indent) => count + 1 + Math.floor(indent / COLUMNS_PER_MARKER), 0) > MAX_MARKERS;
}

/** The whole lines that the Markdown parser may be given, and the number of the first that nests too deeply for it. */
export function takeHead(lines: string[]): { head: string[]; crowdedLine?: number } {
  let bytes = 0;
  const first = lines.slice(0, HEAD_LINES);
  const over = first.findIndex((line) => (bytes += Buffer.byteLength(line) + 1) > HEAD_BYTES + 1);
  const head = mendOpenings(over < 0 ? first : first.slice(0, over));
  const crowded = head.findIndex(isCrowded);
  return crowded < 0 ? { head } : { head, crowdedLine: crowded + 1 };
}
