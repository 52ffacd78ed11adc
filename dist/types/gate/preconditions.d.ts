import type { OrderKey } from "../order/record.ts";
import type { Policy } from "../policy/policy.ts";
import { type Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Order } from "./order.ts";
/** Compares one key with the pull request: a refusal, or `true`, or `undefined` when there is nothing to compare. */
export type Precondition = (inquiry: Inquiry, order: Order, policy: Policy) => Finding | true | undefined;
export declare function measure(inquiry: Inquiry, order: Order, policy: Policy): {
    measured: OrderKey[];
    refusals: Finding[];
};
