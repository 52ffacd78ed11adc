import { stringify } from "csv-stringify/sync";
import type { Audit, Row } from "../model/audit.ts";
import { describeValue } from "../model/describe-value.ts";
import { codesOf } from "../model/finding.ts";
import { ORDER_KEYS } from "../model/record.ts";
import { costOf, totalsOf } from "./audit-totals.ts";
import { describeVerdicts, describeVerdictTimes, isoTime } from "./describe-audit.ts";
import { inert } from "./escape.ts";

type Column = [name: string, valueOf: (row: Row) => string | number | undefined];

function written(time: number | undefined): string | undefined {
  return time === undefined ? undefined : isoTime(time);
}

export function auditJson({ repository, since, until, trial, unfinished, rows, notes }: Audit): object {
  const dated = (one: { at?: number }): object => ({ ...one, at: written(one.at) });
  return {
    schema: 1,
    repository,
    since: written(since),
    until: written(until),
    trial,
    unfinished,
    rows: rows.map((row) => ({ ...dated(row), verdicts: row.verdicts.map(dated) })),
    totals: totalsOf(rows),
    notes,
  };
}

const ownColumn = (key: keyof Row): Column => [key, (row) => row[key] as string | number | undefined];

const COLUMNS: Column[] = [
  ["at", ({ at }) => written(at)],
  ...(["kind", "number", "commit", "head", "base", "result", "source", "app"] as const).map(ownColumn),
  ...(["by", "author", "title", "note"] as const).map(ownColumn),
  ["assumes", ({ assumes }) => assumes?.join("; ")],
  ["verdicts", describeVerdicts],
  ["override-by", ({ override }) => override?.by],
  ["override-reason", ({ override }) => override?.reason],
  ["overruled", ({ override }) => override?.overruled?.join(", ")],
  ["order-path", ({ order }) => order?.path],
  ["order-blob", ({ order }) => order?.blob],
  ...ORDER_KEYS.map((key): Column => {
    if (key === "cap-usd") return ["order-cap-usd", ({ record }) => record?.[key]];
    if (key === "wall") return ["order-wall-seconds", ({ record }) => record?.wall?.seconds];
    return [`order-${key}`, ({ record }) => record && describeValue(record, key)];
  }),
  ["order-signed-by", ({ order }) => order?.signedBy],
  ["verdict-times", describeVerdictTimes],
  ["policy-location", ({ policy }) => policy && (policy.location ?? "the defaults")],
  ["policy-blob", ({ policy }) => policy?.blob],
  ["answer", ({ answer }) => answer?.state],
  ["refusals", ({ answer }) => codesOf(answer?.refusals ?? []).join(", ")],
  ["spent-usd", (row) => row.return?.total["spent-usd"]],
  ["total-cap-usd", (row) => costOf(row)["cap-usd"]],
  ["elapsed-seconds", (row) => row.return?.total.elapsed?.seconds],
  ["total-wall-seconds", (row) => costOf(row).wall?.seconds],
  ...(["model", "backend", "ended", "order-was-wrong"] as const).map((key): Column => [
    `return-${key}`,
    (row) => row.return?.record[key],
  ]),
  ["return-figures", (row) => row.return?.figures],
  ["return-attested-by", (row) => row.return?.attestedBy],
  ["return-blob", (row) => row.return?.blob],
];

/** Where the list separator is a semicolon, a spreadsheet starts a new cell at each one, inside quotes too. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@])/g;

function cell(value: string | number | undefined): string | number | undefined {
  return typeof value === "string" ? inert(value).trim().replace(FORMULA_AFTER_SEMICOLON, ";'") : value;
}

/** One line for each row. No cell can act as a formula. */
export function auditCsv({ rows }: Audit): string {
  const lines = rows.map((row) => COLUMNS.map(([, valueOf]) => cell(valueOf(row))));
  return stringify([COLUMNS.map(([name]) => name), ...lines], { escape_formulas: true });
}
