import type { RootContent } from "mdast";
/** The top-level nodes, with each list's items in its place and with inline markup left as typed. */
export declare function parseEveryLine(lines: string[]): RootContent[];
/**
 * The same, sooner. The parser's time goes by the number of bullets, so of plain bullets in a row it gets only the
 * last, which alone can run on. Each of the others is a whole item.
 */
export declare function parseMarkdown(lines: string[]): RootContent[];
