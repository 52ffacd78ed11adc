import { type Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Order } from "./order.ts";
/** Holds `base`, and its fork point if it has one, against the pull request. */
export declare function measureBase(inquiry: Inquiry, order: Order): Finding | true | undefined;
