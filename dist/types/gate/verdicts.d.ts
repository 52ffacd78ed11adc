import { type Demand } from "./bar.ts";
import type { Verdict } from "./decision.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Setting } from "./reviewer.ts";
export interface Tally {
    verdicts: Verdict[];
    refusals: Finding[];
    /** A request for changes came from someone who may be in a team that can't be read. */
    inDoubt: boolean;
}
/** Weighs the reviews against the demands. */
export declare function tally(inquiry: Inquiry, setting: Setting, demands: Demand[]): Tally;
