/** A list item as typed, less its code blocks, quotes and comments. */
export interface Item {
    text: string;
    items: Item[];
}
/** A stretch of lines at the top level. A covered one holds nothing that counts. */
export type Block = {
    line: number;
    endLine: number;
} & ({
    kind: "heading";
    depth: number;
    text: string;
} | {
    kind: "bullet";
    item: Item;
    covered: Covered[];
} | {
    kind: "text";
} | {
    kind: "covered";
    where: string;
});
export interface Covered {
    line: number;
    endLine: number;
    where: string;
}
/** The top-level blocks of some lines that `takeHead` allowed, as GitHub lays them out. */
export declare function parseBlocks(lines: string[]): Block[];
