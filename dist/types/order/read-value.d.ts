import type { Item } from "./markdown/parse-blocks.ts";
import type { OrderKey, OrderRecord } from "./record.ts";
import type { Value } from "./values/value.ts";
export type ValueOf<K extends OrderKey> = NonNullable<OrderRecord[K]>;
/** A value for each key that reads right, for messages. */
export declare const EXAMPLES: Record<OrderKey, string>;
/** Reads what follows `- key:` in an order. */
export declare function readValue<K extends OrderKey>(key: K, value: string | Item): Value<ValueOf<K>>;
