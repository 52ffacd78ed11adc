import type { Colors } from "picocolors/types.ts";
import type { Audit, Result, Row } from "../model/audit.ts";
import { totalsOf, type Totals } from "./audit-totals.ts";
import * as words from "./describe-audit.ts";
import { inert } from "./escape.ts";
import { gridOf, wrapped } from "./grid.ts";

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
  const lines = rows.flatMap((row) => {
    const tint = colors[TINTS[row.result]];
    const declared = words.describeDeclared(row);
    return [
      grid.line(cellsOf(row), (cell, column) => (column === RESULT_COLUMN ? tint(cell) : cell)),
      ...grid.below(`${words.describeTask(row)}${declared && ` [${declared}]`}`, colors.dim),
      ...grid.below(words.describeEvidence(row), colors.dim),
      ...grid.below(words.describeNote(row), tint),
    ];
  });
  return [colors.bold(grid.line(head)), ...lines].join("\n");
}

function totalsBlocks(totals: Totals, colors: Colors, width: number): string[] {
  const tables = words
    .groupsOf(totals)
    .map(([title, groups]) => [
      [...words.ceilingColumns(totals), title].map((name) => name.toUpperCase()),
      ...groups.map((group) => [...words.describeCeilings(group, totals), group.name ?? words.UNDECLARED]),
      ...(groups.length > 1 ? [[...words.describeCeilings(totals.ceilings, totals), "(all)"]] : []),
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
