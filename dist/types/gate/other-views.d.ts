import type { Review } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
import type { View } from "./same-patch.ts";
/** The diffs other than the present one that a review may have been given on, or which side of them can't be shown. */
export declare function otherViews(inquiry: Inquiry, review: Review): View[] | "head" | "base";
