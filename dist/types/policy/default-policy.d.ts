import type { Policy } from "./policy.ts";
export declare const DEFAULT_POLICY: Policy;
