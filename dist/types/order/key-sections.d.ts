import { type Block } from "./markdown/parse-blocks.ts";
/** A block, with whether it stands in a section whose bullets count. */
export type Placed = Block & {
    counts: boolean;
};
export interface Grammar {
    /** Whether a key's value is used, so that it must not be left unread. */
    uses: (key: string) => boolean;
    /** Whether a key that isn't used may earn a notice. */
    notices?: (key: string) => boolean;
    /** Later headings whose bullets count too. Each holds the word `ORDER`. */
    reopens?: RegExp;
}
export declare function isTitle(block: Block): block is Block & {
    kind: "heading";
};
export declare function place(blocks: Block[], { reopens }: Grammar): Placed[];
/**
 * Most of an order is its body, and parsing is the cost. So the parse stops at a heading after which no section counts,
 * or at a paragraph after which no key matters. `parsed` is the number of lines that it took.
 */
export declare function parseKeySections(head: string[], grammar: Grammar): {
    blocks: Block[];
    parsed: number;
};
