import type { Review } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
/** Whether an approval covers the pull request as it is now, and why, as a phrase. */
export declare function coverage(inquiry: Inquiry, review: Review, orderPath: string | undefined): {
    holds: boolean;
    why: string;
};
