import type { Value } from "./value.ts";
/** `lists` are the key's own text and that of each bullet nested under it. */
export declare function readCapabilities(...lists: string[]): Value<string[]>;
