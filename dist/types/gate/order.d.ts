import type { Reading } from "../order/record.ts";
import type { Content, File } from "./facts.ts";
/** A file that has been read as an order. */
export interface Order {
    path: string;
    blob: string;
    reading: Reading;
}
export declare function readOrder(path: string, content: Content, entry: Pick<File, "oid" | "mode">): Order;
export declare function namesBranch({ reading: { record } }: Order, branch: string): boolean;
