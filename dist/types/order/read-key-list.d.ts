import type { Finding } from "../gate/finding.ts";
import { type Grammar, type Placed } from "./key-sections.ts";
import type { Block, Item } from "./markdown/parse-blocks.ts";
/** A top-level `- key: value` bullet. */
export interface Entry {
    key: string;
    value: Item;
    line: number;
}
export interface KeyList {
    title: string;
    entries: Entry[];
    lines: string[];
    /** The whole document's layout. */
    blocks: Placed[];
    titleLine: number;
}
export declare function entryOf(block: Block): Entry | undefined;
/** Whether the list that ends the head goes on below it. */
export declare function listRunsOn(last: Block | undefined, lines: string[], headLines: number): boolean;
/** Finds the title and the key bullets of an order, or of another file in its grammar. */
export declare function readKeyList(input: string | Uint8Array, grammar: Grammar): KeyList | {
    refusal: Finding;
};
