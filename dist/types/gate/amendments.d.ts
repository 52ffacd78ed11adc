import { type Finding } from "./finding.ts";
import type { Order } from "./order.ts";
/** Tells reviewers what the record said before. A key that was only filled in changes nothing that was authorised. */
export declare function amendments(present: Order, earlier: Order[], reviewIsReported: boolean): Finding[];
