import { clipped } from "./escape.ts";

const MOST_CHARACTERS = 2000;
const CUT_NOTE = "The rest does not fit here. `ordergate check` prints all of it.";

/** A quotation counts as one word. */
const WORD = /(?<![^ (])"[^"]+"(?![^ .,:;)])[^ ]*|[^ ]+/g;

/** Words that neither Markdown nor a forge's own links, mentions and emoji make anything of. */
const PLAIN_WORD = /^(?!www$|.*(?:www\.|gh-\d))[\p{L}\p{N}\p{M}—–…·%,;?'’“”"./-]*$/iu;

/** Most words are of this kind, and need no closer look. */
const COMMON_WORD = /^(?!www)[a-z]+[.,:;]?$/i;

/** More backticks than the text has in a row, so that nothing in it can close them. */
function fenceFor(text: string, shortest: number): string {
  let fence = "`".repeat(shortest);
  while (text.includes(fence)) fence += "`";
  return fence;
}

function span(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = /^[` ]|[` ]$/.test(text) ? " " : "";
  return text && `${fence}${padding}${text}${padding}${fence}`;
}

/** Any text as a code span. That is the one place where a forge leaves `@name` and `#12` alone. */
export function code(text: string, most = MOST_CHARACTERS): string {
  return span(clipped(text, most));
}

export function codeBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${text}\n${fence}`;
}

function inertWord(word: string, index: number): string {
  if (COMMON_WORD.test(word)) return word;
  const [, open = "", core = "", close = ""] = /^(\(?)(.*?)([.,:;)]{0,3})$/su.exec(word) ?? [];
  if (/^".+"$/su.test(core)) return open + span(core.slice(1, -1)) + close;
  const opensList = index === 0 && /^(?:-+|\d+[.)])$/.test(word);
  return PLAIN_WORD.test(core) && !opensList ? word : open + span(core) + close;
}

/** A sentence that may quote users. What it quotes, and any word that could act, goes in a code span. */
export function prose(text: string): string {
  return clipped(text, MOST_CHARACTERS).match(WORD)?.map(inertWord).join(" ") ?? "";
}

/** A pipe ends a cell even inside a code span, and a backslash before it would undo its escape. */
function cell(markdown: string): string {
  return markdown.includes("|") ? markdown.replaceAll("\\|", "\\\u200B|").replaceAll("|", "\\|") : markdown;
}

/** A table of inline Markdown. With no rows there is none. */
export function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  return [head, head.map(() => ":--"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`).join("\n");
}

/** As many whole blocks as fit in so many bytes, then the `last` one, which always stays. No construct is ever cut open. */
export function fitted(blocks: string[], bytes: number, { last = "", note = CUT_NOTE } = {}): string {
  let room = bytes - Buffer.byteLength(note + last) - 4;
  const kept = blocks.filter((block) => (room -= Buffer.byteLength(block) + 2) >= 0);
  return [...kept, kept.length < blocks.length ? note : "", last].filter(Boolean).join("\n\n");
}
