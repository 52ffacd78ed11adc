import { RESULTS, type Result, type Row } from "../model/audit.ts";
import { costOf, type Work } from "./cost.ts";

export interface Ceilings {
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

/** `name` is absent for the orders that name no model, or no backend. */
export type NamedCeilings = { name?: string } & Ceilings;

export interface Totals {
  results: Record<Result, number>;
  ceilings: Ceilings;
  models: NamedCeilings[];
  backends: NamedCeilings[];
}

function sum(amounts: (number | undefined)[]): number {
  // Rounding keeps 0.1 and 0.2 from making 0.30000000000000004.
  return Number(amounts.reduce((total: number, amount = 0) => total + amount, 0).toFixed(6));
}

function ceilingsOf(works: Work[]): Ceilings {
  const costs = works.map(costOf);
  const lacking = (key: keyof (typeof costs)[number]): number => costs.filter((cost) => cost[key] === undefined).length;
  const unreported = { "spent-usd": lacking("spent-usd"), elapsed: lacking("elapsed") };
  return {
    orders: works.length,
    "cap-usd": sum(costs.map((cost) => cost["cap-usd"])),
    wall: { seconds: sum(costs.map(({ wall }) => wall?.seconds)) },
    undeclared: { "cap-usd": lacking("cap-usd"), wall: lacking("wall") },
    ...(unreported["spent-usd"] < works.length && { "spent-usd": sum(costs.map((cost) => cost["spent-usd"])) }),
    ...(unreported.elapsed < works.length && {
      elapsed: { seconds: sum(costs.map(({ elapsed }) => elapsed?.seconds)) },
    }),
    ...(works.some((work) => work.return) && {
      unreported,
      attested: works.filter((work) => work.return?.figures === "attested").length,
    }),
  };
}

function groupedBy(works: Work[], key: "model" | "backend"): NamedCeilings[] {
  const groups = new Map<string | undefined, Work[]>();
  for (const work of works) {
    const name = work.record?.[key]?.toLowerCase();
    const group = groups.get(name) ?? [];
    group.push(work);
    groups.set(name, group);
  }
  return [...groups.values()]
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
