import type { Policy } from "../policy/policy.ts";
import { type Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Place } from "./order-places.ts";
import { type Order } from "./order.ts";
export type Search = {
    order: Order;
}
/** No order is this pull request's own. `strays` match a `*`, but name another branch or none. */
 | {
    strays: Order[];
} | {
    refusal: Finding;
};
/** The order that the pull request itself adds or changes. */
export declare function findOrder(inquiry: Inquiry, places: Place[]): Search;
/** Why a pull request that needs an order has none. */
export declare function lackOfOrder(inquiry: Inquiry, policy: Policy, strays: Order[]): Finding;
