export interface InlinePart {
    kind: "text" | "code" | "comment" | "tag";
    source: string;
}
/**
 * Splits a paragraph at its code spans, comments and tags, which bind tighter than anything else in Markdown. The
 * parser's own inline pass is quadratic, so it is switched off.
 */
export declare function inlineParts(text: string): InlinePart[];
export declare function withoutComments(text: string): string;
