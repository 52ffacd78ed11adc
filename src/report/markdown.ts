import { clipped } from "./escape.ts";

const MOST_CHARACTERS = 2000;

/** Words that neither Markdown nor a forge's own links, mentions and emoji make anything of. */
const PLAIN_WORD = /^(?!.*(?:www\.|gh-\d))[\p{L}\p{N}\p{M}—–…·%,;?'’“”"./-]*$/iu;

function span(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(text) ? " " : "";
  return text === "" ? "" : `${fence}${padding}${text}${padding}${fence}`;
}

/** Any text as a code span. That is the one place where a forge leaves `@name` and `#12` alone. */
export function code(text: string, most = MOST_CHARACTERS): string {
  return span(clipped(text, most));
}

/** A sentence that may quote users. What it quotes, and any word that could act, goes in a code span. */
export function prose(text: string): string {
  const words = clipped(text, MOST_CHARACTERS).match(/(?<![^ (])"[^"]+"(?![^ .,:;)])[^ ]*|[^ ]+/g) ?? [];
  return words
    .map((word, index) => {
      const [, open = "", core = "", close = ""] = /^(\(?)(.*?)([.,:;)]{0,3})$/su.exec(word) ?? [];
      if (/^".+"$/su.test(core)) return open + span(core.slice(1, -1)) + close;
      const opensList = index === 0 && /^(?:-+|\d+[.)])$/.test(word);
      return PLAIN_WORD.test(core) && !opensList && !/^www$/i.test(core) ? word : open + span(core) + close;
    })
    .join(" ");
}

/** A table of inline Markdown. A pipe ends a cell even inside a code span, and a backslash before it would undo its escape. */
export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("\\|", "\\\u200B|").replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), line(head.map(() => ":--")), ...rows.map(line)].join("\n");
}

/** As many whole blocks as fit in so many bytes, then the `last` one, which always stays. No construct is ever cut open. */
export function fitted(blocks: string[], bytes: number, last = ""): string {
  const note = "The rest does not fit here. `ordergate check` prints all of it.";
  let room = bytes - Buffer.byteLength(note + last) - 4;
  const kept = blocks.filter((block) => (room -= Buffer.byteLength(block) + 2) >= 0);
  return [...kept, kept.length < blocks.length ? note : "", last].filter(Boolean).join("\n\n");
}
