import type { Value } from "./value.ts";
export declare function readCapUsd(text: string): Value<number>;
