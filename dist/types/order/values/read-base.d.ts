import type { OrderRecord } from "../record.ts";
import type { Value } from "./value.ts";
export declare function readBase(text: string): Value<NonNullable<OrderRecord["base"]>>;
