import type { OrderRecord } from "../model/record.ts";
import { RESULTS, type Result, type Row } from "../model/audit.ts";

export interface Ceilings {
  orders: number;
  "cap-usd": number;
  wall: { seconds: number };
  /** How many of the orders lack each ceiling, and so add nothing to it. */
  undeclared: { "cap-usd": number; wall: number };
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

function ceilingsOf(records: OrderRecord[]): Ceilings {
  const lacking = (key: "cap-usd" | "wall"): number => records.filter((record) => record[key] === undefined).length;
  return {
    orders: records.length,
    "cap-usd": sum(records.map((record) => record["cap-usd"])),
    wall: { seconds: sum(records.map(({ wall }) => wall?.seconds)) },
    undeclared: { "cap-usd": lacking("cap-usd"), wall: lacking("wall") },
  };
}

function groupedBy(records: OrderRecord[], key: "model" | "backend"): NamedCeilings[] {
  const groups = new Map<string | undefined, OrderRecord[]>();
  for (const record of records) {
    const name = record[key]?.toLowerCase();
    const group = groups.get(name) ?? [];
    group.push(record);
    groups.set(name, group);
  }
  return [...groups.values()]
    .map((group) => ({ name: group[0]?.[key], ...ceilingsOf(group) }))
    .sort((one, other) => other["cap-usd"] - one["cap-usd"]);
}

export function totalsOf(rows: Row[]): Totals {
  const records = rows.flatMap(({ record }) => record ?? []);
  const counts = RESULTS.map((result) => [result, rows.filter((row) => row.result === result).length]);
  return {
    results: Object.fromEntries(counts) as Totals["results"],
    ceilings: ceilingsOf(records),
    models: groupedBy(records, "model"),
    backends: groupedBy(records, "backend"),
  };
}
