import { type Finding } from "../gate/finding.ts";
import { type Reading } from "./record.ts";
export declare function refusedReading(refusal: Finding): Reading;
/** Reads an order into its record. Any input gets an answer. */
export declare function parseOrder(input: string | Uint8Array): Reading;
