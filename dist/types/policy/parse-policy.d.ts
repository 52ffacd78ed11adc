import type { Finding } from "../gate/finding.ts";
import { type Policy } from "./policy.ts";
export type ParsedPolicy = {
    policy: Policy;
    errors?: undefined;
} | {
    policy?: undefined;
    errors: Finding[];
};
export declare function policyTooLarge(): ParsedPolicy;
export declare function policyUnreadable(what: string): ParsedPolicy;
/** Reads a policy file, with its defaults filled in, or gives its errors in the order of their lines. */
export declare function parsePolicy(input: string | Uint8Array): ParsedPolicy;
