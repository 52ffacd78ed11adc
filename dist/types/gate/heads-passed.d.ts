import type { Time } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
/** The commits that a review may have been given on. */
export interface HeadsSeen {
    /** Those to compare as they looked when it was given. */
    seen: string[];
    /** Those that can't be shown to be older than the review, and must have the present patch all the same. */
    later: string[];
}
/** A review's time, the commit that GitHub names for it, and where the branch stood then. */
export interface ReviewPoint {
    at: Time;
    claimed: string;
    heads: string[];
}
/** A review of any commit follows the branch once that commit is its head, so it may have started at any head on the `way`. */
export declare function headsPassed(inquiry: Inquiry, { at, claimed, heads }: ReviewPoint, way: string[]): HeadsSeen;
