/** What opens a remark. */
export declare const DASH: RegExp;
/** The text that GitHub shows for a value: no link targets, attributes or invisible characters, and single spaces. */
export declare function shown(text: string): string;
export interface Leading {
    lead: string;
    rest: string;
    /** Whether it stood in backticks, where a backslash is no escape. */
    literal: boolean;
}
/** The leading code span, or else the text before a remark. */
export declare function leadingValue(typed: string): Leading;
/** Formatters write `retry\_budget` and `\$12`. */
export declare function unescaped(text: string): string;
export declare function leadingText(typed: string): string;
