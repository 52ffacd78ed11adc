import type { Item } from "./markdown/parse-blocks.ts";
import type { Entry } from "./read-key-list.ts";
import type { Value } from "./values/value.ts";
/** A value or a fault, with its line, or nothing at all. */
export interface Agreed<T> {
    value?: T;
    fault?: Fault;
    line?: number;
}
export interface Fault {
    message: string;
    /** Whether each value reads, and they differ. */
    conflict: boolean;
}
/** The one value that all of a key's bullets give. Empty ones say nothing. */
export declare function agreedValue<T>(key: string, entries: Entry[], read: (item: Item) => Value<T>): Agreed<T>;
