import type { Inquiry } from "./inquiry.ts";
/** A head, and the base tip whose merge base it is compared with. */
export interface View {
    base: string;
    head: string;
}
/** Hunks with their whitespace, context and function heading, but no line numbers. */
export declare function withoutLineNumbers(hunks: string): string;
/** Only what was added and removed. */
export declare function withoutContext(hunks: string): string;
interface Comparison {
    essence: (hunks: string) => string;
    /** The order is compared by its blob, since a root order's hunks change whenever another one merges. */
    orderPath?: string;
}
/** The first path at which two views' patches differ, `null` if there is none, or `undefined` if that can't be shown. */
export declare function firstDifference(inquiry: Inquiry, views: [View, View], comparison: Comparison): string | null | undefined;
export {};
