import type { Policy } from "../policy/policy.ts";
import type { Login } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
/** The newest review that overrules the gate for this very head. */
export declare function findOverride(inquiry: Inquiry, policy: Policy): {
    by: Login;
    reason: string;
} | undefined;
