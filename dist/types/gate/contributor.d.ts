import type { Commit, Login } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Place } from "./order-places.ts";
/** Whether an account is the author of one of the commits, other than a clean update from the base or the order alone. */
export declare function isContributor(inquiry: Inquiry, login: Login, commits: Commit[], places: Place[]): boolean;
