import type { Demand } from "./bar.ts";
import type { Verdict } from "./decision.ts";
import { type Finding } from "./finding.ts";
import type { Setting } from "./reviewer.ts";
/** What a pull request waits for: a demand, the approvals that count towards it, and those that would but are stale. */
export declare function shortfall({ policy }: Setting, { count, among }: Demand, given: number, stale: Verdict[]): Finding;
export declare function shortfallOffline(count: number): Finding;
