import type { Demand } from "./bar.ts";
import { type Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Setting } from "./reviewer.ts";
/**
 * Refuses a demand that could never be met, so that nobody waits for it. This only tells "refused" from "waiting", so
 * it spends calls on the accounts that the order itself names, and takes the rest to be able to push.
 */
export declare function ineligibility(inquiry: Inquiry, { policy, places }: Setting, { count, among }: Demand): Finding | undefined;
