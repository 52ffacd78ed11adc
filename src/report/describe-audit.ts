import { RESULTS, type Audit, type Row } from "../model/audit.ts";
import type { Ceilings, NamedCeilings, Totals } from "./audit-totals.ts";
import { describeCost } from "./cost.ts";
import { dollars, duration } from "../model/describe-value.ts";
import type { Time } from "../model/facts.ts";
import { codesOf, counted, quoted, shortOid } from "../model/finding.ts";

// The plain wording that the audit's formats share. Each escapes it in its own way.

const MOST_CAUSES = 3;

export const UNDECLARED = "(none named)";

export function isoTime(time: Time): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
}

export function describePeriod({ since, until }: Audit): string {
  const day = (time: Time): string => isoTime(time).replace("T00:00:00Z", "");
  const ends = [since !== undefined && ` since ${day(since)}`, until !== undefined && ` before ${day(until)}`];
  return ends.filter(Boolean).join(" and");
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

export function describeDeclared(row: Row): string {
  const named = (["model", "backend"] as const).map((key) => {
    const [ordered, ran] = [row.record?.[key], row.return?.record[key]];
    return ran === undefined || ran === ordered ? ordered : `${ordered ?? `no ${key}`} (ran ${ran})`;
  });
  return [...named, describeCost(row)].filter(Boolean).join(", ");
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

export function describeVerdictTimes({ verdicts }: Row): string {
  return verdicts.flatMap(({ reviewer, at }) => (at === undefined ? [] : `${reviewer} at ${isoTime(at)}`)).join(", ");
}

/** Who signed the order, when each verdict came, and under which policy. */
export function describeEvidence(row: Row): string {
  const { order, policy } = row;
  const times = describeVerdictTimes(row);
  return [
    order && (order.signedBy ? `order signed by ${order.signedBy}` : "order unsigned"),
    times && `verdict of ${times}`,
    policy?.blob ? `policy ${shortOid(policy.blob)}` : policy?.source === "defaults" && "default policy",
  ]
    .filter(Boolean)
    .join("; ");
}

export function describeNote({ result, note, override, answer }: Row): string {
  if (result === "held")
    return [note, ...(answer?.refusals ?? []).slice(0, MOST_CAUSES).map(({ message }) => message)].join(" ");
  if (!override) return note ?? "";
  const { by = "someone", reason, overruled = [] } = override;
  if (reason === undefined) return `Overridden by ${by}. The review no longer shows why.`;
  return `Overridden by ${by}: ${quoted(reason)}. It overruled ${[...new Set(overruled)].join(", ") || "nothing"}.`;
}

/** How many changes each cause would have held, the commonest first. */
function describeCauses(rows: Row[]): string[] {
  const causes = rows
    .filter(({ result }) => result === "held")
    .flatMap(({ kind, answer }): string[] => (kind === "merge" ? codesOf(answer?.refusals ?? []) : [kind]));
  const counts = [...new Set(causes)].map((cause) => ({ cause, count: causes.filter((one) => one === cause).length }));
  const listed = counts.sort((one, other) => other.count - one.count).map(({ cause, count }) => `${cause} (${count})`);
  return listed.length > 0 ? [`Causes: ${listed.join(", ")}.`] : [];
}

export function describeFootnotes({ rows, notes, forge, trial }: Audit): string[] {
  const assumed = [...new Set(rows.flatMap(({ assumes }) => assumes ?? []))];
  const shown = assumed.length > 10 ? [...assumed.slice(0, 10), `and ${assumed.length - 10} more`] : assumed;
  const footnote = `A result marked * assumes what ${forge} can't show of the past: ${shown.join("; ")}.`;
  return [...(assumed.length > 0 ? [footnote] : []), ...notes, ...(trial === undefined ? [] : describeCauses(rows))];
}

export function describeOutcome({ trial, unfinished }: Audit, { results }: Totals): string {
  const counts = RESULTS.filter((result) => results[result] > 0).map((result) => `${results[result]} ${result}`);
  if (counts.length === 0) return "Nothing was merged or pushed.";
  const answer =
    trial !== undefined
      ? `The policy ${quoted(trial)} would have held ${counted(results.held, "change")}`
      : results.bypassed > 0
        ? `${counted(results.bypassed, "change")} went round the gate`
        : results.unknown > 0
          ? `${counted(results.unknown, "change")} can't be shown to have passed the gate`
          : "Nothing went round the gate";
  const observed =
    results.observed > 0 ? ` While it only observed, it would have held ${counted(results.observed, "merge")}.` : "";
  return `${answer}${unfinished ? ", as far as was read" : ""}.${observed} In all: ${counts.join(", ")}.`;
}

/** The columns of the totals. Spend and time are shown where any order has a return. */
export function ceilingColumns({ ceilings }: Totals): string[] {
  return ceilings.unreported ? ["Orders", "cap-usd", "spent-usd", "wall", "elapsed"] : ["Orders", "cap-usd", "wall"];
}

export function describeCeilings(group: Ceilings, totals: Totals): string[] {
  const { orders, wall, undeclared, elapsed, unreported } = group;
  const partly = (total: string, lacking: number): string =>
    lacking === 0 ? total : lacking === orders ? "none" : `${total} (${lacking} without)`;
  const actual = (write: (amount: number) => string, total: number | undefined, lacking = 0): string[] =>
    totals.ceilings.unreported ? [total === undefined ? "unreported" : partly(write(total), lacking)] : [];
  return [
    String(orders),
    partly(dollars(group["cap-usd"]), undeclared["cap-usd"]),
    ...actual(dollars, group["spent-usd"], unreported?.["spent-usd"]),
    partly(duration(wall.seconds), undeclared.wall),
    ...actual(duration, elapsed?.seconds, unreported?.elapsed),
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
