import type { Value } from "./value.ts";
/** A number with a decimal point or comma, and perhaps marks between its thousands. */
export declare function readNumber(text: string): Value<number>;
