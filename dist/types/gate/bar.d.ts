import type { Policy } from "../policy/policy.ts";
import { type Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import type { OrderHistory } from "./order-history.ts";
import type { Order } from "./order.ts";
/** So many approvals, from among these logins and teams, or from anyone whom policy allows when there are none. */
export interface Demand {
    count: number;
    among: string[];
}
/** The review that a pull request owes. Each demand must be met, and one approval may serve several. */
export interface Bar {
    demands: Demand[];
    because: string[];
    refusals: Finding[];
    notices: Finding[];
}
export declare function owedBy(demands: Demand[]): number;
/** What the order, its earlier versions and the policy ask for. `more` are further reasons for one verdict. */
export declare function barOf(inquiry: Inquiry, policy: Policy, present: Order | undefined, history: OrderHistory, more: string[]): Bar;
