import type { File } from "../gate/facts.ts";
import { type Reading } from "./record.ts";
/** Reads an order as git holds it. */
export declare function readOrderFile({ mode, size, data }: File): Reading;
