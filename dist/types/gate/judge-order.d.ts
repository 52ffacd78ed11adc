import type { Policy } from "../policy/policy.ts";
import type { JudgedOrder } from "./decision.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import type { OrderHistory } from "./order-history.ts";
import type { Order } from "./order.ts";
export interface OrderFindings {
    order: JudgedOrder;
    refusals: Finding[];
    notices: Finding[];
    subject?: string;
}
/** Holds the order against the pull request and the policy. `history` is absent while it is still being fetched. */
export declare function judgeOrder(inquiry: Inquiry, policy: Policy, order: Order, history: OrderHistory | undefined): OrderFindings;
