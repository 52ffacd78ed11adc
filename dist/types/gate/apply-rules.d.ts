import type { Policy } from "../policy/policy.ts";
import type { Decision } from "./decision.ts";
import type { Inquiry } from "./inquiry.ts";
/** What the rules found. A rule that stopped for want of an answer adds nothing here; the inquiry knows of it. */
export interface Findings extends Pick<Decision, "refusals" | "notices" | "order" | "owed" | "verdicts" | "subject" | "retitle"> {
    exempt?: boolean;
    /** A team that can't be read might hold the merge, though nothing else does. */
    inDoubt?: boolean;
}
export declare function applyRules(inquiry: Inquiry, policy: Policy): Findings;
/** With no valid policy nothing can be judged, and the only way through is a pull request that repairs it. */
export declare function applyRepairRules(inquiry: Inquiry): Findings;
