import type { OrderKey, OrderRecord } from "../order/record.ts";
export declare function dollars(amount: number): string;
export declare function duration(seconds: number): string;
/** A fact of the record as plain text, in a form that an order may use. */
export declare function describeValue(record: OrderRecord, key: OrderKey): string | undefined;
