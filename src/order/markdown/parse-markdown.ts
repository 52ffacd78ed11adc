import type { ListItem, Nodes, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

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

/** A bullet at the margin whose text can only be a paragraph. */
const PLAIN_BULLET = /^[-*+] [*_`]{0,2}[A-Za-z][^\0]*$/;
/** Only a fence or HTML can take in such a line, and neither opens after a letter. */
const MAY_ENCLOSE = /^[^A-Za-z]*?(?:```|~~~|<)/;

/** The top-level nodes, with each list's items in its place and with inline markup left as typed. */
export function parseEveryLine(lines: string[]): RootContent[] {
  const root = fromMarkdown(lines.join("\n"), { extensions: [{ disable: { null: INLINE_CONSTRUCTS } }] });
  return root.children.flatMap((node) => (node.type === "list" ? node.children : [node]));
}

/**
 * The same, sooner. The parser's time goes by the number of bullets, so of plain bullets in a row it gets only the
 * last, which alone can run on. Each of the others is a whole item.
 */
export function parseMarkdown(lines: string[]): RootContent[] {
  const end = lines.findIndex((line) => MAY_ENCLOSE.test(line));
  const plain = lines.slice(0, end < 0 ? undefined : end).map((line) => PLAIN_BULLET.test(line));
  const given = [...lines.keys()].filter((index) => !plain[index] || !plain[index + 1]);
  const numberOf = (parsedLine: number): number => 1 + (given[parsedLine - 1] ?? -1);

  return parseEveryLine(given.map((index) => lines[index] ?? "")).flatMap((node) => {
    const start = node.position?.start.line ?? 1;
    renumber(node, numberOf);
    const above = numberOf(start - 1);
    const skipped = lines.slice(above, numberOf(start) - 1);
    return [...skipped.map((text, index) => plainItem(text, above + index + 1)), node];
  });
}

function renumber(node: Nodes, numberOf: (line: number) => number): void {
  if (!node.position) return;
  node.position = spanning(numberOf(node.position.start.line), numberOf(node.position.end.line));
  if ("children" in node) for (const child of node.children) renumber(child, numberOf);
}

function spanning(line: number, endLine: number): Nodes["position"] {
  return { start: { line, column: 1 }, end: { line: endLine, column: 1 } };
}

function plainItem(text: string, line: number): ListItem {
  const position = spanning(line, line);
  const value = text.slice(2).replace(/(?<![ \t])[ \t]+$/, "");
  return {
    type: "listItem",
    position,
    children: [{ type: "paragraph", position, children: [{ type: "text", value }] }],
  };
}
