import { RESULTS, type Result, type Row } from "../model/audit.ts";
import type { JudgedReturn } from "../model/decision.ts";

export type Work = Pick<Row, "record" | "return">;

export interface Ceilings {
  /** The model or the backend. It is absent for the orders that name none. */
  name?: string;
  orders: number;
  "cap-usd": number;
  wall: { seconds: number };
  /** How many of the orders lack each ceiling, and so add nothing to it. */
  undeclared: { "cap-usd": number; wall: number };
  /** Each is absent when no return gives it. */
  "spent-usd"?: number;
  elapsed?: { seconds: number };
  /** Where any order has a return: how many lack each figure, and so add nothing to it, and how many are attested. */
  unreported?: { "spent-usd": number; elapsed: number };
  attested?: number;
}

export interface Totals {
  results: Record<Result, number>;
  ceilings: Ceilings;
  models: Ceilings[];
  backends: Ceilings[];
}

/** The ceilings, and the spend and time where a return gives them. They are totals over the rounds that have a return. */
export function costOf({ record, return: returned }: Work): Omit<JudgedReturn["total"], "rounds"> {
  return returned?.total ?? { "cap-usd": record?.["cap-usd"], wall: record?.wall };
}

function sum(amounts: (number | undefined)[]): number {
  // Rounding keeps 0.1 and 0.2 from making 0.30000000000000004.
  return Number(amounts.reduce((total: number, amount = 0) => total + amount, 0).toFixed(6));
}

function ceilingsOf(works: Work[]): Ceilings {
  const costs = works.map(costOf);
  const returns = works.flatMap((work) => work.return ?? []);
  const lacking = (key: keyof (typeof costs)[number]): number => costs.filter((cost) => cost[key] === undefined).length;
  const unreported = { "spent-usd": lacking("spent-usd"), elapsed: lacking("elapsed") };
  return {
    orders: works.length,
    "cap-usd": sum(costs.map((cost) => cost["cap-usd"])),
    wall: { seconds: sum(costs.map(({ wall }) => wall?.seconds)) },
    undeclared: { "cap-usd": lacking("cap-usd"), wall: lacking("wall") },
    "spent-usd": unreported["spent-usd"] < works.length ? sum(costs.map((cost) => cost["spent-usd"])) : undefined,
    elapsed:
      unreported.elapsed < works.length ? { seconds: sum(costs.map((cost) => cost.elapsed?.seconds)) } : undefined,
    ...(returns.length > 0 && { unreported, attested: returns.filter(({ figures }) => figures === "attested").length }),
  };
}

function groupedBy(works: Work[], key: "model" | "backend"): Ceilings[] {
  const nameOf = ({ record }: Work): string | undefined => record?.[key]?.toLowerCase();
  return [...new Set(works.map(nameOf))]
    .map((name) => works.filter((work) => nameOf(work) === name))
    .map((group) => ({ name: group[0]?.record?.[key], ...ceilingsOf(group) }))
    .sort((one, other) => other["cap-usd"] - one["cap-usd"]);
}

export function totalsOf(rows: Row[]): Totals {
  const works = rows.filter((row) => row.record ?? row.return);
  const counts = RESULTS.map((result) => [result, rows.filter((row) => row.result === result).length]);
  return {
    results: Object.fromEntries(counts) as Totals["results"],
    ceilings: ceilingsOf(works),
    models: groupedBy(works, "model"),
    backends: groupedBy(works, "backend"),
  };
}
