import { type OrderKey, type Reading } from "../order/record.ts";
import type { Policy } from "../policy/policy.ts";
import type { Finding } from "./finding.ts";
/** The keys that an order must have under a policy. */
export declare function neededKeys(policy: Policy): OrderKey[];
/** A refusal for each needed key that the order lacks. The reading's own notice about a value becomes the refusal. */
export declare function lackingKeys(reading: Reading, policy: Policy): Finding[];
