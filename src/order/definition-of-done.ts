import { DONE_TEMPLATE, type Section } from "../model/return.ts";
import { fold, visible } from "../model/text.ts";
import { splitLines } from "./markdown/head.ts";
import { skim } from "./markdown/skim.ts";
import type { KeyList } from "./read-key-list.ts";

const HEADING = /^[^\p{L}]{0,16}definition[ -]of[ -]done(?!\p{L})/iu;

/** The "Definition of done" of an order or a return, down to the next heading of its rank. An empty one is absent. */
export function definitionOfDone({ lines, titleLine }: Pick<KeyList, "lines" | "titleLine">): Section | undefined {
  const headings = skim(lines, titleLine + 1).filter((block) => block.kind === "heading");
  const start = headings.find(({ text }) => HEADING.test(fold(visible(text))));
  if (!start) return undefined;
  const end = headings.find(({ line, depth }) => line > start.line && depth <= start.depth);
  const text = lines
    .slice(start.endLine, end && end.line - 1)
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/^ {0,3}<!(?=--)[^]*?(?:-->|(?![^]))/gm, "")
    .replace(/^\n+/, "")
    .trimEnd();
  return text === "" ? undefined : { text, line: start.line };
}

/** An order's. Its body is only skimmed, and not even that unless it has the word. */
export function doneIn(text: string): Section | undefined {
  return /definition/i.test(text) ? definitionOfDone({ lines: splitLines(text), titleLine: 0 }) : undefined;
}

/** Whether it says anything that the template doesn't. */
export function hasOwnItems(done: Section | undefined): boolean {
  return /\p{L}/u.test(
    fold(done?.text ?? "")
      .replace(DONE_TEMPLATE.lead, "")
      .replace(DONE_TEMPLATE.item, ""),
  );
}
