import type { Review } from "./facts.ts";
import { type HeadsSeen } from "./heads-passed.ts";
import type { Inquiry } from "./inquiry.ts";
/**
 * Every head that a reviewer may have been looking at, or `undefined` when that can't be shown. GitHub moves a review's
 * commit to the new head after some force-pushes and base merges, so it is believed only where it can't have been moved.
 */
export declare function headsSeen(inquiry: Inquiry, { commit: claimed, at }: Review): HeadsSeen | undefined;
