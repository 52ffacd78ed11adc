import { fold, visible } from "../../model/text.ts";
import { inlineParts } from "../markdown/inline-parts.ts";
import type { Item } from "../markdown/parse-blocks.ts";
import { splitKey } from "../markdown/split-key.ts";

/** What opens a remark. */
export const DASH = /(?:^| )(?:[—–]|--?(?= |$))/m;

const LINK = /!?\[((?:[^[\]]|\[bot\]){0,200})\]\((?:[^()]|\([^()]{0,200}\)){0,500}\)/g;
const STYLE_TAG = /^<(?:\/?(?:a|b|i|em|strong|code|span|sub|sup|br)\s*\/?>|[?!]|[^]*=)/i;
const WRAPPED = /^(?:(\*{1,3})(.+)\1|["“'‘](.+)["”'’]|<(\w+:\/\/.+)>)$/;

/** The text that a forge shows for a value: no link targets, attributes or invisible characters, and single spaces. */
export function shown(text: string): string {
  return inlineParts(visible(text))
    .map(({ kind, source }) => (kind === "tag" && STYLE_TAG.test(source) ? "" : source))
    .join("")
    .replace(/[ \t]+/g, " ")
    .replace(LINK, "$1")
    .trim();
}

interface Leading {
  lead: string;
  rest: string;
  /** Whether it stood in backticks, where a backslash is no escape. */
  literal: boolean;
}

/** The code span that a text starts with, character for character, and what follows it. */
export function leadingCode(text: string): Leading | undefined {
  const [before, code] = inlineParts(text);
  if (code?.kind !== "code" || !before || !/^\s*[*_]{0,3}$/.test(before.source)) return undefined;
  const ticks = /^`+/.exec(code.source)?.[0].length ?? 1;
  const lead = code.source
    .slice(ticks, -ticks)
    .replaceAll("\n", " ")
    .replace(/^ (.+) $/s, "$1");
  return { lead, rest: text.slice(before.source.length + code.source.length).replace(/^[*_]{0,3}/, ""), literal: true };
}

/** The leading code span, or else the text before a remark. */
export function leadingValue(typed: string): Leading {
  const text = shown(typed);
  const code = leadingCode(text);
  if (code) return { ...code, lead: code.lead.trim() };
  const ends = [text.search(DASH), text.search(/(?:^| )\(|\\?\n/)].filter((index) => index >= 0);
  const end = Math.min(text.length, ...ends);
  const lead = text.slice(0, end).trim();
  const wrapped = WRAPPED.exec(lead);
  return { lead: wrapped?.[2] ?? wrapped?.[3] ?? wrapped?.[4] ?? lead, rest: text.slice(end), literal: false };
}

/** Formatters write `retry\_budget` and `\$12`. */
export function unescaped(text: string): string {
  return text.replace(/\\([_*$#@[\]-])/g, "$1");
}

export function leadingText(typed: string): string {
  const { lead, literal } = leadingValue(typed);
  return literal ? lead : unescaped(lead);
}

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
