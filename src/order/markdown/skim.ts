import { BULLET } from "./head.ts";
import { IN_CODE, IN_COMMENT } from "./open-html.ts";
import type { Block } from "./parse-blocks.ts";

const FENCE = /^ {0,3}(?:(`{3,})[^`]*$|(~{3,}))/;
const HEADING = /^ {0,3}(#{1,6})(?:\s|$)/;
const UNDERLINE = /^ {0,3}(?:(=+)|-+)[ \t]*$/;
const TOP_BULLET = new RegExp(String.raw`^ ?${BULLET}\s+`);

/**
 * A rough layout, in linear time, of the lines from number `from` on: headings, the first lines of bullets, fences and
 * comments. It serves for lines that the parser isn't given, to refuse or to explain. No value is ever read from it.
 */
export function skim(lines: string[], from: number): Block[] {
  const blocks: Block[] = [];
  for (let line = from; line <= lines.length; line++) {
    const text = lines[line - 1] ?? "";
    const here = { line, endLine: line };
    const fence = FENCE.exec(text);
    const heading = HEADING.exec(text);
    const bullet = TOP_BULLET.exec(text);
    if (fence || /^ {0,3}<!--/.test(text)) {
      const marker = fence?.[1] ?? fence?.[2];
      const closes = (next: string): boolean =>
        marker ? next.trimStart().startsWith(marker) && /^ {0,3}[`~]+[ \t]*$/.test(next) : next.includes("-->");
      if (fence) line++;
      while (line < lines.length && !closes(lines[line - 1] ?? "")) line++;
      blocks.push({ kind: "ignored", line: here.line, endLine: line, where: fence ? IN_CODE : IN_COMMENT });
    } else if (heading) {
      blocks.push({ kind: "heading", ...here, depth: heading[1]?.length ?? 1, text: text.slice(heading[0].length) });
    } else if (bullet) {
      blocks.push({ kind: "bullet", ...here, item: { text: text.slice(bullet[0].length), items: [] }, ignored: [] });
    } else {
      const underline = /^[^\s>]/.test(text) ? UNDERLINE.exec(lines[line] ?? "") : null;
      if (underline) blocks.push({ kind: "heading", line, endLine: ++line, depth: underline[1] ? 1 : 2, text });
    }
  }
  return blocks;
}
