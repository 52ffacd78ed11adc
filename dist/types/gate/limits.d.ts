import type { Reading } from "../order/record.ts";
import type { Policy } from "../policy/policy.ts";
import { type Finding } from "./finding.ts";
/** Where the order declares more than the policy allows. */
export declare function exceededLimits({ record, lines }: Reading, { limits }: Policy): Finding[];
