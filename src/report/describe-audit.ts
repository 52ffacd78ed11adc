import { RESULTS, type Audit, type Row } from "../model/audit.ts";
import type { Ceilings, NamedCeilings, Totals } from "./audit-totals.ts";
import { describeValue, dollars, duration } from "../model/describe-value.ts";
import type { Time } from "../model/facts.ts";
import { counted, quoted, shortOid } from "../model/finding.ts";

// The plain wording that the audit's formats share. Each escapes it in its own way.

export const UNDECLARED = "(none named)";

export function isoTime(time: Time): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
}

export function describePeriod({ since }: Audit): string {
  return since === undefined ? "" : ` since ${isoTime(since).replace("T00:00:00Z", "")}`;
}

export function describeChange({ number, commit = "" }: Row): string {
  return number === undefined ? shortOid(commit) : `#${number}`;
}

export function describeDay({ at }: Row): string {
  return at === undefined ? "unknown" : isoTime(at).slice(0, 10);
}

export function describeResult({ result, assumes }: Row): string {
  return assumes ? `${result}*` : result;
}

/** The order's task, or else what the change calls itself. */
export function describeTask({ record, title = "" }: Row): string {
  return record?.task ?? title;
}

export function describeDeclared({ record = {} }: Row): string {
  return (["model", "backend", "cap-usd", "wall"] as const)
    .flatMap((key) => describeValue(record, key) ?? [])
    .join(", ");
}

/** A verdict that was a plain approval, and is not known to have been set aside, is the reviewer's login alone. */
export function describeVerdicts({ verdicts }: Row): string {
  return verdicts
    .map(({ reviewer, verdict, counted: counts }) => {
      const remarks = [verdict !== "accept" && verdict, counts === false && verdict !== "dismissed" && "not counted"];
      const remark = remarks.filter(Boolean).join("; ");
      return remark ? `${reviewer} (${remark})` : reviewer;
    })
    .join(", ");
}

export function describeNote({ note, override }: Row): string {
  if (!override) return note ?? "";
  const { by = "someone", reason, overruled = [] } = override;
  if (reason === undefined) return `Overridden by ${by}. The review no longer shows why.`;
  return `Overridden by ${by}: ${quoted(reason)}. It overruled ${[...new Set(overruled)].join(", ") || "nothing"}.`;
}

export function describeFootnotes({ rows, notes, forge }: Audit): string[] {
  const assumed = [...new Set(rows.flatMap(({ assumes }) => assumes ?? []))];
  const shown = assumed.length > 10 ? [...assumed.slice(0, 10), `and ${assumed.length - 10} more`] : assumed;
  const footnote = `A result marked * assumes what ${forge} can't show of the past: ${shown.join("; ")}.`;
  return assumed.length > 0 ? [footnote, ...notes] : notes;
}

export function describeOutcome({ results }: Totals): string {
  const counts = RESULTS.filter((result) => results[result] > 0).map((result) => `${results[result]} ${result}`);
  if (counts.length === 0) return "Nothing was merged or pushed.";
  const answer =
    results.bypassed > 0
      ? `${counted(results.bypassed, "change")} went round the gate`
      : results.unknown > 0
        ? `${counted(results.unknown, "change")} can't be shown to have passed the gate`
        : "Nothing went round the gate";
  return `${answer}. In all: ${counts.join(", ")}.`;
}

/** The number of orders, then their two ceilings. */
export function describeCeilings({ orders, wall, undeclared, ...ceilings }: Ceilings): string[] {
  const partly = (total: string, lacking: number): string =>
    lacking === 0 ? total : lacking === orders ? "none" : `${total} (${lacking} without)`;
  return [
    String(orders),
    partly(dollars(ceilings["cap-usd"]), undeclared["cap-usd"]),
    partly(duration(wall.seconds), undeclared.wall),
  ];
}

export function groupsOf({ models, backends, ceilings }: Totals): [string, NamedCeilings[]][] {
  return ceilings.orders === 0
    ? []
    : [
        ["Model", models],
        ["Backend", backends],
      ];
}
