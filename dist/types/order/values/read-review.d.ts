import type { OrderRecord } from "../record.ts";
import type { Value } from "./value.ts";
/** A class's name, as an order can give it. */
export declare const CLASS_NAME: string;
/** `login`, `name[bot]` or `org/team`. */
export declare const ACCOUNT: string;
export declare function readReview(typed: string): Value<NonNullable<OrderRecord["review"]>>;
