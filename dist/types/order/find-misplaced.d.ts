import type { KeyList } from "./read-key-list.ts";
import type { OrderKey, Reading } from "./record.ts";
/** Where keys that the key list lacks stand instead. A bullet is a likelier place than a line of prose. */
export declare function findMisplaced(list: KeyList, lacking: OrderKey[]): Reading["misplaced"];
