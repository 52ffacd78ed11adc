import type { Policy } from "../policy/policy.ts";
import type { Login } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Place } from "./order-places.ts";
/** What the rules about reviews share. */
export interface Setting {
    policy: Policy;
    places: Place[];
    orderPath?: string;
}
export declare const TEAM_HIDDEN = "a team that may list them can't be read";
/** Why policy doesn't let an account give verdicts, as a phrase, or `undefined` when it does. */
export declare function whyNotAllowed(inquiry: Inquiry, { review: { reviewers } }: Policy, login: Login, canPush: boolean): string | undefined;
/** Why an account is too close to the work to approve it, as a phrase, or `undefined` when it isn't. */
export declare function whyNotIndependent(inquiry: Inquiry, places: Place[], login: Login): string | undefined;
