import type { Policy } from "../policy/policy.ts";
import type { Commit, Login } from "./facts.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Place } from "./order-places.ts";
import { type Order } from "./order.ts";
export interface OrderHistory {
    /** Earlier versions that no coordinator has signed a successor to, oldest first. */
    binding: Order[];
    /** Whether such a version may have existed, and can't be fetched. */
    lost: boolean;
    /** Every earlier version that differs from the present one, oldest first. */
    earlier: Order[];
    /** The coordinator whose signature covers the present order. */
    signedBy?: Login;
    /** A coordinator may have replaced the present order, and only a team that can't be read would tell. */
    inDoubt?: boolean;
    refusal?: Finding;
}
/**
 * The pull request's commits before each force-push and now, or `undefined` when there are too many to read. An era
 * that can't be fetched is `undefined` too.
 */
export declare function erasOf(inquiry: Inquiry): (Commit[] | undefined)[] | undefined;
/** Every version that the order has had in this pull request, at any of its places and before force-pushes too. */
export declare function orderHistory(inquiry: Inquiry, places: Place[], policy: Policy, present: Order | undefined): OrderHistory;
