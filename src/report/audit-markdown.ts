import type { Audit, Row } from "../model/audit.ts";
import { totalsOf, type Ceilings, type Totals } from "./audit-totals.ts";
import * as words from "./describe-audit.ts";
import { clipped } from "./escape.ts";
import { code, prose, table } from "./markdown.ts";

const MOST_SLICES = 8;
const LABEL_CHARACTERS = 40;

/** Mermaid reads directives, entities and HTML even inside quotes, so a label keeps only what names are made of. */
function label(text: string): string {
  return clipped(text, LABEL_CHARACTERS).replace(/[^\p{L}\p{N} ./()+…-]/gu, "·");
}

function pie(title: string, all: [name: string, size: number][]): string {
  const slices = all.map(([name, size]) => [name, Number(size.toFixed(2))] as const).filter(([, size]) => size > 0);
  const lines = slices.map(([name, size]) => `  "${label(name)}" : ${size}`);
  return slices.length === 0 ? "" : ["```mermaid", "pie showData", `  title ${title}`, ...lines, "```"].join("\n");
}

/** Each label starts with its rank, since Mermaid drops a slice whose label repeats. */
function capChart(title: string, groups: Ceilings[]): string {
  const rest = groups.slice(MOST_SLICES).reduce((total, group) => total + group["cap-usd"], 0);
  const slices = groups
    .slice(0, MOST_SLICES)
    .map((group, index): [string, number] => [`(${index + 1}) ${group.name ?? "none named"}`, group["cap-usd"]]);
  return pie(`Declared cap-usd by ${title.toLowerCase()}`, [...slices, ["others", rest]]);
}

function totalsBlocks(totals: Totals): string[] {
  const { columns, cellsOf, tables } = words.describeTotals(totals);
  const line = (name: string, group: Ceilings): string[] => [
    name,
    ...cellsOf(group).map((text) => text.replace("$", "\\$")),
  ];
  return tables.flatMap(([title, groups]) => {
    const rows = groups.map((group) => line(group.name === undefined ? words.UNDECLARED : code(group.name), group));
    return [
      `## Declared ceilings${totals.ceilings.unreported ? " and spend" : ""} by ${title.toLowerCase()}`,
      table([title, ...columns], [...rows, line("**All**", totals.ceilings)]),
      groups.length > 1 ? capChart(title, groups) : "",
    ];
  });
}

function rowCells(row: Row): string[] {
  const { change, day, result, verdicts, task, declared, evidence, note } = words.describeRow(row);
  const stress = ["bypassed", "unknown", "held"].includes(row.result) ? "**" : "";
  const by = row.by === undefined ? "unknown" : code(row.by);
  const ceilings = declared && `Declared${row.return ? " and used" : ""}: ${code(declared)}`;
  // In columns of their own, these make the table wider than a forge's page.
  const details = [code(task), ceilings, code(evidence), prose(note)].filter(Boolean).join("<br>");
  return [code(change), day, stress + result.replace("*", "\\*") + stress, row.source, by, code(verdicts), details];
}

export function auditMarkdown(audit: Audit): string {
  const totals = totalsOf(audit.rows);
  const changes = table([...words.HEAD, "Task"], audit.rows.map(rowCells));
  const blocks = [
    `# Audit of ${code(audit.repository)}${words.describePeriod(audit)}`,
    `**${prose(words.describeOutcome(audit, totals))}**`,
    pie("Results", Object.entries(totals.results)),
    changes && `## Changes\n\n${changes}`,
    ...words.describeFootnotes(audit).map(prose),
    ...totalsBlocks(totals),
  ];
  return blocks.filter(Boolean).join("\n\n");
}
