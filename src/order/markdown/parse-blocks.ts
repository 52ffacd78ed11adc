import type { Heading, ListItem, Nodes, Paragraph } from "mdast";
import { HtmlCover, IN_CODE, IN_COMMENT, IN_HTML, IN_QUOTE } from "./html-cover.ts";
import { inlineParts, withoutComments } from "./inline-parts.ts";
import { parseMarkdown } from "./parse-markdown.ts";

/** A list item as typed, less its code blocks, quotes and comments. */
export interface Item {
  text: string;
  items: Item[];
}

/** A stretch of lines at the top level. A covered one holds nothing that counts. */
export type Block = { line: number; endLine: number } & (
  | { kind: "heading"; depth: number; text: string }
  | { kind: "bullet"; item: Item; covered: Covered[] }
  | { kind: "text" }
  | { kind: "covered"; where: string }
);

export interface Covered {
  line: number;
  endLine: number;
  where: string;
}

function span({ position }: Nodes): { line: number; endLine: number } {
  return { line: position?.start.line ?? 1, endLine: position?.end.line ?? 1 };
}

function typed(node: Paragraph | Heading): string {
  return node.children.map((child) => (child.type === "text" ? child.value : "\n")).join("");
}

function feed(cover: HtmlCover, node: Nodes, contained: boolean): void {
  if (node.type === "html") cover.feed(node.value, contained);
  else if (node.type === "paragraph" || node.type === "heading") {
    const text = typed(node);
    if (!text.includes("<")) return;
    for (const { kind, source } of inlineParts(text)) {
      if (kind === "tag" || kind === "comment") cover.feed(source, contained || node.type === "heading");
    }
  } else if ("children" in node) for (const child of node.children) feed(cover, child, true);
}

function coverOf(node: Nodes): string | undefined {
  if (node.type === "code") return IN_CODE;
  if (node.type === "blockquote") return IN_QUOTE;
  if (node.type === "definition") return IN_COMMENT;
  if (node.type !== "html") return undefined;
  if (node.value.includes("<!--")) return IN_COMMENT;
  return /<(?:pre|code)\b/i.test(node.value) ? IN_CODE : IN_HTML;
}

function readItem(node: ListItem, cover: HtmlCover, covered: Covered[]): Item {
  const paragraphs: string[] = [];
  const items: Item[] = [];
  for (const child of node.children) {
    const hidden = cover.where;
    const where = hidden ?? coverOf(child);
    if (child.type === "list" && !where) {
      for (const nested of child.children) items.push(readItem(nested, cover, covered));
      continue;
    }
    feed(cover, child, true);
    if (where) covered.push({ ...span(child), where });
    if (hidden) continue;
    if (child.type === "paragraph" || child.type === "heading") paragraphs.push(withoutComments(typed(child)));
    // Text that follows a comment on its line is in the comment's block, and is shown all the same.
    else if (child.type === "html" && child.value.startsWith("<!--") && !cover.where) {
      paragraphs.push(child.value.replace(/<!(?=--)[^]*?(?:--!?>|$)/g, ""));
    }
  }
  // Only a bullet that opens with text has a key.
  const opensWithText = node.children[0]?.type !== "list";
  return { text: opensWithText ? paragraphs.join("\n") : "", items };
}

function htmlHeading(html: string): { depth: number; text: string } | undefined {
  const depth = /^\s*<h([1-6])[\s>]/i.exec(html)?.[1];
  if (!depth) return undefined;
  const shown = inlineParts(html).filter(({ kind }) => kind === "text" || kind === "code");
  return { depth: Number(depth), text: shown.map(({ source }) => source).join("") };
}

/** The top-level blocks of some lines that `takeHead` allowed, as GitHub lays them out. */
export function parseBlocks(lines: string[]): Block[] {
  const cover = new HtmlCover();
  return parseMarkdown(lines).map((node): Block => {
    const hidden = cover.where;
    if (node.type === "listItem" && !hidden) {
      const covered: Covered[] = [];
      return { kind: "bullet", ...span(node), item: readItem(node, cover, covered), covered };
    }
    feed(cover, node, false);
    if (hidden) return { kind: "covered", ...span(node), where: hidden };
    if (node.type === "heading") {
      return { kind: "heading", ...span(node), depth: node.depth, text: withoutComments(typed(node)) };
    }
    const heading = node.type === "html" ? htmlHeading(node.value) : undefined;
    if (heading) return { kind: "heading", ...span(node), ...heading };
    const where = coverOf(node);
    return where ? { kind: "covered", ...span(node), where } : { kind: "text", ...span(node) };
  });
}
