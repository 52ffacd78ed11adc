import type { Colors } from "picocolors/types.ts";
import type { Audit, Result, Row } from "../model/audit.ts";
import { totalsOf, type Totals } from "./audit-totals.ts";
import * as words from "./describe-audit.ts";
import { inert } from "./escape.ts";
import { gridOf, wrapped } from "./grid.ts";

const HEAD = words.HEAD.map((name) => name.toUpperCase());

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
  const described = rows.map((row) => {
    const { change, day, result, verdicts, ...below } = words.describeRow(row);
    const cells = [change, day, result, row.source, row.by ?? "unknown", verdicts];
    return { cells, tint: colors[TINTS[row.result]], ...below };
  });
  const grid = gridOf([HEAD, ...described.map(({ cells }) => cells)], width);
  const lines = described.flatMap(({ cells, tint, task, declared, evidence, note }) => [
    grid.line(cells, { [HEAD.indexOf("RESULT")]: tint }),
    ...grid.below(`${task}${declared && ` [${declared}]`}`, colors.dim),
    ...grid.below(evidence, colors.dim),
    ...grid.below(note, tint),
  ]);
  return rows.length > 0 ? [colors.bold(grid.line(HEAD)), ...lines].join("\n") : "";
}

function totalsBlocks(totals: Totals, colors: Colors, width: number): string[] {
  const { columns, cellsOf, tables } = words.describeTotals(totals);
  const blocks = tables.map(([title, groups]) => [
    [...columns, title].map((name) => name.toUpperCase()),
    ...groups.map((group) => [...cellsOf(group), group.name ?? words.UNDECLARED]),
    ...(groups.length > 1 ? [[...cellsOf(totals.ceilings), "(all)"]] : []),
  ]);
  const grid = gridOf(blocks.flat(), width);
  return blocks.map(([head = [], ...rows]) =>
    [colors.bold(grid.line(head)), ...rows.map((cells) => grid.line(cells))].join("\n"),
  );
}

export function auditTerminal(audit: Audit, colors: Colors, width: number): string {
  const totals = totalsOf(audit.rows);
  const paragraph = (text: string): string => wrapped(inert(text), 0, width);
  const blocks = [
    colors.bold(paragraph(`Audit of ${audit.repository}${words.describePeriod(audit)}`)),
    rowsBlock(audit.rows, colors, width),
    ...totalsBlocks(totals, colors, width),
    ...words.describeFootnotes(audit).map(paragraph),
    colors.bold(paragraph(words.describeOutcome(audit, totals))),
  ];
  return blocks.filter(Boolean).join("\n\n");
}
