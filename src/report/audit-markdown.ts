import { RESULTS, type Audit, type Row } from "../model/audit.ts";
import { totalsOf, type NamedCeilings, type Totals } from "./audit-totals.ts";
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
function capChart(title: string, groups: NamedCeilings[]): string {
  const rest = groups.slice(MOST_SLICES).reduce((total, group) => total + group["cap-usd"], 0);
  const slices = groups
    .slice(0, MOST_SLICES)
    .map((group, index): [string, number] => [`(${index + 1}) ${group.name ?? "none named"}`, group["cap-usd"]]);
  return pie(`Declared cap-usd by ${title.toLowerCase()}`, [...slices, ["others", rest]]);
}

function totalsBlocks(totals: Totals): string[] {
  return words.groupsOf(totals).flatMap(([title, groups]) => [
    `## Declared ceilings${totals.ceilings.unreported ? " and spend" : ""} by ${title.toLowerCase()}`,
    table(
      [title, ...words.ceilingColumns(totals)],
      [...groups, totals.ceilings].map((group: NamedCeilings) => [
        group === totals.ceilings ? "**All**" : group.name === undefined ? words.UNDECLARED : code(group.name),
        ...words.describeCeilings(group, totals).map((text) => text.replace("$", "\\$")),
      ]),
    ),
    groups.length > 1 ? capChart(title, groups) : "",
  ]);
}

function cellsOf(row: Row): string[] {
  const result = words.describeResult(row).replace("*", "\\*");
  const declared = code(words.describeDeclared(row));
  return [
    code(words.describeChange(row)),
    words.describeDay(row),
    ["bypassed", "unknown", "held"].includes(row.result) ? `**${result}**` : result,
    row.source,
    row.by === undefined ? "unknown" : code(row.by),
    code(words.describeVerdicts(row)),
    // In columns of their own, these make the table wider than a forge's page.
    [
      code(words.describeTask(row)),
      declared && `Declared${row.return ? " and used" : ""}: ${declared}`,
      code(words.describeEvidence(row)),
      prose(words.describeNote(row)),
    ]
      .filter(Boolean)
      .join("<br>"),
  ];
}

export function auditMarkdown(audit: Audit): string {
  const totals = totalsOf(audit.rows);
  const head = ["Change", "Date", "Result", "Source", "By", "Verdicts", "Task"];
  return [
    `# Audit of ${code(audit.repository)}${words.describePeriod(audit)}`,
    `**${prose(words.describeOutcome(audit, totals))}**`,
    pie(
      "Results",
      RESULTS.map((result) => [result, totals.results[result]]),
    ),
    ...(audit.rows.length > 0 ? ["## Changes", table(head, audit.rows.map(cellsOf))] : []),
    ...words.describeFootnotes(audit).map(prose),
    ...totalsBlocks(totals),
  ]
    .filter(Boolean)
    .join("\n\n");
}
