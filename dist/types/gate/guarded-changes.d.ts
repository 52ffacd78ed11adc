import { type Policy } from "../policy/policy.ts";
import type { Inquiry } from "./inquiry.ts";
/** The changes that owe a verdict whatever the order says, as phrases. */
export declare function guardedChanges(inquiry: Inquiry, policy: Policy): string[];
