import { ORDER_KEYS, type OrderKey } from "../model/record.ts";

/** The record's key for a normalised name. A dropped key has none. */
export function orderKey(name: string): OrderKey | undefined {
  return name === "requires" ? "capabilities" : ORDER_KEYS.find((key) => key === name);
}
