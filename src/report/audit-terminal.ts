import type { Colors } from "picocolors/types.ts";
import wrapAnsi from "wrap-ansi";
import type { Audit, Result, Row } from "../model/audit.ts";
import { totalsOf, type Totals } from "./audit-totals.ts";
import * as words from "./describe-audit.ts";
import { inert } from "./escape.ts";

const GAP = "  ";
/** A last column with less room than this starts on a line of its own. */
const NARROWEST = 12;
const RESULT_COLUMN = 2;

const TINTS: Record<Result, "green" | "yellow" | "red" | "dim"> = {
  passed: "green",
  exempt: "green",
  overridden: "yellow",
  "before-gate": "dim",
  observed: "yellow",
  held: "red",
  unknown: "yellow",
  bypassed: "red",
};

function wrapped(text: string, indent: number, width: number): string {
  // Measuring widths is slow, and most lines are short and plain.
  if (text.length <= width - indent && /^[ -~]*$/.test(text)) return text;
  return wrapAnsi(text, width - indent, { hard: true }).replaceAll("\n", `\n${" ".repeat(indent)}`);
}

interface Grid {
  /** Where the second column starts. */
  indent: number;
  line(cells: string[], tint?: (cell: string, column: number) => string): string;
}

/** Only the last column may hold users' text, whose width on screen is not its length. It wraps. */
function gridOf(lines: string[][], width: number): Grid {
  const widths = (lines[0] ?? [])
    .slice(0, -1)
    .map((_, column) => lines.reduce((most, cells) => Math.max(most, cells[column]?.length ?? 0), 0));
  const start = widths.reduce((total, one) => total + one + GAP.length, 0);
  const indent = (widths[0] ?? 0) + GAP.length;
  return {
    indent,
    line(cells, tint = (cell) => cell) {
      const fixed = widths.map((one, column) => tint(inert(cells[column] ?? "").padEnd(one), column)).join(GAP);
      const last = inert(cells.at(-1) ?? "");
      if (last === "") return fixed.trimEnd();
      if (width - start >= NARROWEST) return fixed + GAP + wrapped(last, start, width);
      return `${fixed.trimEnd()}\n${" ".repeat(indent)}${wrapped(last, indent, width)}`;
    },
  };
}

function rowsBlock(rows: Row[], colors: Colors, width: number): string {
  if (rows.length === 0) return "";
  const head = ["CHANGE", "DATE", "RESULT", "SOURCE", "BY", "VERDICTS"];
  const cellsOf = (row: Row): string[] => [
    words.describeChange(row),
    words.describeDay(row),
    words.describeResult(row),
    row.source,
    row.by ?? "unknown",
    words.describeVerdicts(row),
  ];
  const grid = gridOf([head, ...rows.map(cellsOf)], width);
  const below = (text: string, tint: (text: string) => string): string[] =>
    text === "" ? [] : [" ".repeat(grid.indent) + tint(wrapped(inert(text), grid.indent, width))];
  const lines = rows.flatMap((row) => {
    const tint = colors[TINTS[row.result]];
    const declared = words.describeDeclared(row);
    return [
      grid.line(cellsOf(row), (cell, column) => (column === RESULT_COLUMN ? tint(cell) : cell)),
      ...below(`${words.describeTask(row)}${declared && ` [${declared}]`}`, colors.dim),
      ...below(words.describeEvidence(row), colors.dim),
      ...below(words.describeNote(row), tint),
    ];
  });
  return [colors.bold(grid.line(head)), ...lines].join("\n");
}

function totalsBlocks(totals: Totals, colors: Colors, width: number): string[] {
  const tables = words
    .groupsOf(totals)
    .map(([title, groups]) => [
      ["ORDERS", "CAP-USD", "WALL", title.toUpperCase()],
      ...groups.map((group) => [...words.describeCeilings(group), group.name ?? words.UNDECLARED]),
      ...(groups.length > 1 ? [[...words.describeCeilings(totals.ceilings), "(all)"]] : []),
    ]);
  const grid = gridOf(tables.flat(), width);
  return tables.map((lines) =>
    lines.map((cells, index) => (index === 0 ? colors.bold(grid.line(cells)) : grid.line(cells))).join("\n"),
  );
}

export function auditTerminal(audit: Audit, colors: Colors, width: number): string {
  const totals = totalsOf(audit.rows);
  const paragraph = (text: string): string => wrapped(inert(text), 0, width);
  return [
    colors.bold(paragraph(`Audit of ${audit.repository}${words.describePeriod(audit)}`)),
    rowsBlock(audit.rows, colors, width),
    ...totalsBlocks(totals, colors, width),
    ...words.describeFootnotes(audit).map(paragraph),
    colors.bold(paragraph(words.describeOutcome(audit, totals))),
  ]
    .filter(Boolean)
    .join("\n\n");
}
