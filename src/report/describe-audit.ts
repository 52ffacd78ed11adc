import { RESULTS, type Audit, type Row } from "../model/audit.ts";
import { dollars, duration } from "../model/describe-value.ts";
import type { Time } from "../model/facts.ts";
import { codesOf, counted, quoted, shortOid } from "../model/finding.ts";
import { costOf, type Ceilings, type Totals, type Work } from "./audit-totals.ts";

// The plain wording that the audit's formats share. Each escapes it in its own way.

const MOST_CAUSES = 3;
const MOST_ASSUMPTIONS = 10;

export const HEAD = ["Change", "Date", "Result", "Source", "By", "Verdicts"];
export const UNDECLARED = "(none named)";

function listed(parts: (string | false | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}

export function isoTime(time: Time): string {
  return new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
}

export function describePeriod({ since, until }: Audit): string {
  const day = (time: Time): string => isoTime(time).replace("T00:00:00Z", "");
  return listed(
    [since !== undefined && ` since ${day(since)}`, until !== undefined && ` before ${day(until)}`],
    " and",
  );
}

/** Such as `$1.84 of $4, 12m10s of 1h, attested`, or with no return `$4, 1h`. */
export function describeCost(work: Work): string {
  const cost = costOf(work);
  const { record: { ended = "done" } = {}, total: { rounds = 1 } = {}, figures } = work.return ?? {};
  function beside(write: (amount: number) => string, used?: number, ceiling?: number): string {
    if (ceiling === undefined) return used === undefined ? "" : `${write(used)} with no ceiling`;
    return work.return ? `${used === undefined ? "unreported" : write(used)} of ${write(ceiling)}` : write(ceiling);
  }
  const spend = beside(dollars, cost["spent-usd"], cost["cap-usd"]);
  const time = beside(duration, cost.elapsed?.seconds, cost.wall?.seconds);
  return listed([spend, time, rounds > 1 && `${rounds} rounds`, ended !== "done" && `ended: ${ended}`, figures], ", ");
}

/** A verdict that was a plain approval, and is not known to have been set aside, is the reviewer's login alone. */
export function describeVerdicts({ verdicts }: Row): string {
  const described = verdicts.map(({ reviewer, verdict, counted: counts }) => {
    const setAside = counts === false && verdict !== "dismissed";
    const remark = listed([verdict !== "accept" && verdict, setAside && "not counted"], "; ");
    return remark ? `${reviewer} (${remark})` : reviewer;
  });
  return described.join(", ");
}

export function describeVerdictTimes({ verdicts }: Row): string {
  return verdicts.flatMap(({ reviewer, at }) => (at === undefined ? [] : `${reviewer} at ${isoTime(at)}`)).join(", ");
}

function describeNote({ result, note, override, answer }: Row): string {
  const causes = answer?.refusals?.slice(0, MOST_CAUSES) ?? [];
  if (result === "held") return [note, ...causes.map(({ message }) => message)].join(" ");
  if (!override) return note ?? "";
  const { by = "someone", reason, overruled } = override;
  if (reason === undefined) return `Overridden by ${by}. The review no longer shows why.`;
  return `Overridden by ${by}: ${quoted(reason)}. It overruled ${[...new Set(overruled)].join(", ") || "nothing"}.`;
}

type RowWords = Record<"change" | "day" | "result" | "verdicts" | "task" | "declared" | "evidence" | "note", string>;

export function describeRow(row: Row): RowWords {
  const { number, commit = "", at, result, record, order, policy } = row;
  const named = (key: "model" | "backend"): string | undefined => {
    const [ordered, ran] = [record?.[key], row.return?.record[key]];
    return ran === undefined || ran === ordered ? ordered : `${ordered ?? `no ${key}`} (ran ${ran})`;
  };
  const times = describeVerdictTimes(row);
  const evidence = [
    order && (order.signedBy ? `order signed by ${order.signedBy}` : "order unsigned"),
    times && `verdict of ${times}`,
    policy?.blob ? `policy ${shortOid(policy.blob)}` : policy?.source === "defaults" && "default policy",
  ];
  return {
    change: number === undefined ? shortOid(commit) : `#${number}`,
    day: at === undefined ? "unknown" : isoTime(at).slice(0, 10),
    result: row.assumes ? `${result}*` : result,
    verdicts: describeVerdicts(row),
    task: record?.task ?? row.title ?? "",
    declared: listed([named("model"), named("backend"), describeCost(row)], ", "),
    evidence: listed(evidence, "; "),
    note: describeNote(row),
  };
}

/** How many changes each cause would have held, the commonest first. */
function describeCauses(rows: Row[]): string {
  const counts = new Map<string, number>();
  for (const { kind, answer } of rows.filter(({ result }) => result === "held")) {
    const causes = kind === "merge" ? codesOf(answer?.refusals ?? []) : [kind];
    for (const cause of causes) counts.set(cause, (counts.get(cause) ?? 0) + 1);
  }
  const sorted = [...counts].sort(([, one], [, other]) => other - one);
  return sorted.map(([cause, count]) => `${cause} (${count})`).join(", ");
}

export function describeFootnotes({ rows, notes, forge }: Audit): string[] {
  const assumed = [...new Set(rows.flatMap(({ assumes }) => assumes ?? []))];
  const more = assumed.splice(MOST_ASSUMPTIONS).length;
  const shown = listed([...assumed, more > 0 && `and ${more} more`], "; ");
  const causes = describeCauses(rows);
  const footnote = shown && `A result marked * assumes what ${forge} can't show of the past: ${shown}.`;
  return [footnote, ...notes, causes && `Causes: ${causes}.`].filter(Boolean);
}

export function describeOutcome({ trial, unfinished }: Audit, { results }: Totals): string {
  const counts = RESULTS.filter((result) => results[result] > 0).map((result) => `${results[result]} ${result}`);
  if (counts.length === 0) return "Nothing was merged or pushed.";
  const { held, bypassed, unknown, observed } = results;
  let answer = "Nothing went round the gate";
  if (trial !== undefined) answer = `The policy ${quoted(trial)} would have held ${counted(held, "change")}`;
  else if (bypassed > 0) answer = `${counted(bypassed, "change")} went round the gate`;
  else if (unknown > 0) answer = `${counted(unknown, "change")} can't be shown to have passed the gate`;
  const watched = observed > 0 ? ` While it only observed, it would have held ${counted(observed, "merge")}.` : "";
  return `${answer}${unfinished ? ", as far as was read" : ""}.${watched} In all: ${counts.join(", ")}.`;
}

/** The totals' tables: their columns, a group's cells, and the groups of each. Spend and time need some return. */
export function describeTotals({ ceilings, models, backends }: Totals): {
  columns: string[];
  cellsOf: (group: Ceilings) => string[];
  tables: [title: string, groups: Ceilings[]][];
} {
  function cells({ orders, wall, undeclared, elapsed, unreported, ...group }: Ceilings): Record<string, string> {
    const amount = (write: (amount: number) => string, total?: number, lacking = 0): string => {
      if (total === undefined) return "unreported";
      return lacking === 0 ? write(total) : lacking === orders ? "none" : `${write(total)} (${lacking} without)`;
    };
    return {
      Orders: String(orders),
      "cap-usd": amount(dollars, group["cap-usd"], undeclared["cap-usd"]),
      ...(ceilings.unreported && { "spent-usd": amount(dollars, group["spent-usd"], unreported?.["spent-usd"]) }),
      wall: amount(duration, wall.seconds, undeclared.wall),
      ...(ceilings.unreported && { elapsed: amount(duration, elapsed?.seconds, unreported?.elapsed) }),
    };
  }
  return {
    columns: Object.keys(cells(ceilings)),
    cellsOf: (group) => Object.values(cells(group)),
    tables: ceilings.orders > 0 ? Object.entries({ Model: models, Backend: backends }) : [],
  };
}
