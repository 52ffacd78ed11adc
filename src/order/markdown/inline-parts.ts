interface InlinePart {
  kind: "text" | "code" | "comment" | "tag";
  source: string;
}

const OPENER = /\\[\\`<]|`+|<(?:!--)?/g;
const TAG =
  /<\/?[a-z][a-z\d-]*(?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))?)*\s*\/?>|<[?!][^<>]*>/iy;

function endOfMatch(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/**
 * Splits a paragraph at its code spans, comments and tags, which bind tighter than anything else in Markdown. The
 * parser's own inline pass is quadratic, so it is switched off.
 */
export function inlineParts(text: string): InlinePart[] {
  if (!/[`<]/.test(text)) return [{ kind: "text", source: text }];
  const parts: InlinePart[] = [];
  const neverClosed = new Set<string>();
  const [openers, tag] = [new RegExp(OPENER), new RegExp(TAG)];
  let done = 0;
  for (let match = openers.exec(text); match; match = openers.exec(text)) {
    const { 0: opener, index } = match;
    if (opener.startsWith("\\") || neverClosed.has(opener)) continue;
    const kind = opener === "<" ? "tag" : opener === "<!--" ? "comment" : "code";
    const end =
      kind === "tag"
        ? endOfMatch(tag, text, index)
        : kind === "comment"
          ? endOfMatch(/-->/g, text, index + 2)
          : endOfMatch(new RegExp(`(?<!\`)\`{${opener.length}}(?!\`)`, "g"), text, openers.lastIndex);
    if (end === undefined) {
      if (kind !== "tag") neverClosed.add(opener);
      continue;
    }
    parts.push({ kind: "text", source: text.slice(done, index) }, { kind, source: text.slice(index, end) });
    done = openers.lastIndex = end;
  }
  parts.push({ kind: "text", source: text.slice(done) });
  return parts;
}

export function withoutComments(text: string): string {
  if (!text.includes("<!--")) return text;
  return inlineParts(text)
    .map(({ kind, source }) => (kind === "comment" ? "" : source))
    .join("");
}
