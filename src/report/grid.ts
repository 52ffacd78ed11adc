import type { Formatter } from "picocolors/types.ts";
import wrapAnsi from "wrap-ansi";
import { inert } from "./escape.ts";

const GAP = "  ";
/** A last column with less room than this starts on a line of its own. */
const NARROWEST = 12;

export function wrapped(text: string, indent: number, width: number): string {
  // Measuring widths is slow, and most lines are short and plain.
  if (text.length <= width - indent && /^[ -~]*$/.test(text)) return text;
  return wrapAnsi(text, width - indent, { hard: true }).replaceAll("\n", `\n${" ".repeat(indent)}`);
}

interface Grid {
  line(cells: string[], tints?: Record<number, Formatter>): string;
  /** A line under a row, from its second column on. There is none for no text. */
  below(text: string, tint?: Formatter): string[];
}

/** Only the last column may hold users' text, whose width on screen is not its length. It wraps. */
export function gridOf(lines: string[][], width: number): Grid {
  const widths = (lines[0] ?? [])
    .slice(0, -1)
    .map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
  const start = widths.reduce((total, one) => total + one + GAP.length, 0);
  const indent = (widths[0] ?? 0) + GAP.length;
  return {
    below: (text, tint = String) =>
      text === "" ? [] : [" ".repeat(indent) + tint(wrapped(inert(text), indent, width))],
    line(cells, tints = {}) {
      const fixed = widths
        .map((one, column) => (tints[column] ?? String)(inert(cells[column] ?? "").padEnd(one)))
        .join(GAP);
      const last = inert(cells.at(-1) ?? "");
      if (last === "") return fixed.trimEnd();
      if (width - start >= NARROWEST) return fixed + GAP + wrapped(last, start, width);
      return `${fixed.trimEnd()}\n${" ".repeat(indent)}${wrapped(last, indent, width)}`;
    },
  };
}
