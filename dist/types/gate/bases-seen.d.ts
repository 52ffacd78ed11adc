import type { Time } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
/**
 * Every base tip that a reviewer's diff may have been made against, or `undefined` when that can't be shown. A branch's
 * present tip won't always do: commits that it held for the review may have been taken out, and commits that it has
 * gained may be the pull request's own.
 */
export declare function basesSeen(inquiry: Inquiry, at: Time, heads: string[]): string[] | undefined;
