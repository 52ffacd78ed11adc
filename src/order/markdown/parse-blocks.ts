import type { Heading, ListItem, Nodes, Paragraph } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { OpenHtml, IN_CODE, IN_COMMENT, IN_HTML, IN_QUOTE } from "./open-html.ts";
import { inlineParts, withoutComments } from "./inline-parts.ts";

/** Switched off, so that values stay as typed, and since some of them take quadratic time. */
const INLINE_CONSTRUCTS = [
  "attention",
  "autolink",
  "characterEscape",
  "characterReference",
  "codeText",
  "hardBreakEscape",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
];

/** A list item as typed, less its code blocks, quotes and comments. */
export interface Item {
  text: string;
  items: Item[];
}

/** A stretch of lines at the top level. An ignored one holds nothing that counts. */
export type Block = { line: number; endLine: number } & (
  | { kind: "heading"; depth: number; text: string }
  | { kind: "bullet"; item: Item; ignored: Ignored[] }
  | { kind: "text" }
  | { kind: "ignored"; where: string }
);

interface Ignored {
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

function feed(html: OpenHtml, node: Nodes, contained: boolean): void {
  if (node.type === "html") html.feed(node.value, contained);
  else if (node.type === "paragraph" || node.type === "heading") {
    const text = typed(node);
    for (const { kind, source } of text.includes("<") ? inlineParts(text) : []) {
      if (kind === "tag" || kind === "comment") html.feed(source, contained || node.type === "heading");
    }
  } else if ("children" in node) for (const child of node.children) feed(html, child, true);
}

function whereIgnored(node: Nodes): string | undefined {
  if (node.type === "code") return IN_CODE;
  if (node.type === "blockquote") return IN_QUOTE;
  if (node.type === "definition") return IN_COMMENT;
  if (node.type !== "html") return undefined;
  if (node.value.includes("<!--")) return IN_COMMENT;
  return /<(?:pre|code)\b/i.test(node.value) ? IN_CODE : IN_HTML;
}

function readItem(node: ListItem, html: OpenHtml, ignored: Ignored[]): Item {
  const paragraphs: string[] = [];
  const items: Item[] = [];
  for (const child of node.children) {
    const hidden = html.where;
    const where = hidden ?? whereIgnored(child);
    if (child.type === "list" && !where) {
      for (const nested of child.children) items.push(readItem(nested, html, ignored));
      continue;
    }
    feed(html, child, true);
    if (where) ignored.push({ ...span(child), where });
    if (hidden) continue;
    if (child.type === "paragraph" || child.type === "heading") paragraphs.push(withoutComments(typed(child)));
    // Text that follows a comment on its line is in the comment's block, and is shown all the same.
    else if (child.type === "html" && child.value.startsWith("<!--") && !html.where) {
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

/** The top-level blocks of some lines that `takeHead` allowed, as a forge lays them out. */
export function parseBlocks(lines: string[]): Block[] {
  const html = new OpenHtml();
  const root = fromMarkdown(lines.join("\n"), { extensions: [{ disable: { null: INLINE_CONSTRUCTS } }] });
  const nodes = root.children.flatMap((node): Nodes[] => (node.type === "list" ? node.children : [node]));
  return nodes.map((node): Block => {
    const hidden = html.where;
    if (node.type === "listItem" && !hidden) {
      const ignored: Ignored[] = [];
      return { kind: "bullet", ...span(node), item: readItem(node, html, ignored), ignored };
    }
    feed(html, node, false);
    if (hidden) return { kind: "ignored", ...span(node), where: hidden };
    if (node.type === "heading") {
      return { kind: "heading", ...span(node), depth: node.depth, text: withoutComments(typed(node)) };
    }
    const heading = node.type === "html" ? htmlHeading(node.value) : undefined;
    if (heading) return { kind: "heading", ...span(node), ...heading };
    const where = whereIgnored(node);
    return where ? { kind: "ignored", ...span(node), where } : { kind: "text", ...span(node) };
  });
}
