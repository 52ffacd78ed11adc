import { type OrderKey } from "./record.ts";
/** The record's key for a normalised name. A dropped key has none. */
export declare function orderKey(name: string): OrderKey | undefined;
