export declare const IN_CODE = "in a code block";
export declare const IN_QUOTE = "in a quote";
export declare const IN_COMMENT = "in a comment";
export declare const IN_HTML = "in an HTML block";
/** Follows raw HTML from block to block: a browser renders the Markdown between them inside whatever they left open. */
export declare class HtmlCover {
    #private;
    /** Where Markdown that came next would stand, unless in plain sight. */
    get where(): string | undefined;
    /** An element that opens inside a list item or a quote ends with it, but a comment or an attribute doesn't. */
    feed(html: string, contained: boolean): void;
}
