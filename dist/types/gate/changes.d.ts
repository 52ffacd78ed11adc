import type { Entry, Pull } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
import { type Place } from "./order-places.ts";
/** The commits that the pull request's own commits sit on. The base has each of them. */
export declare function boundaryOf({ commits, overflowing }: Pull): string[];
export declare function listsEveryChange(pull: Pull): boolean;
/** Whether the pull request changes, moves or deletes a file, or anything in a folder. */
export declare function touches(inquiry: Inquiry, path: string): boolean;
/** Every path that the pull request touches, or `undefined` when there are more than the forge will list. */
export declare function touchedPaths(inquiry: Inquiry): string[] | undefined;
/** The files of a folder that a `*` matches, given the folder's object id. */
export declare function filesIn(inquiry: Inquiry, place: Place, tree: string | undefined): (Entry & {
    path: string;
})[];
/** The files of a folder that a `*` matches, less those that one of the `earlier` folders has unchanged. */
export declare function filesNewIn(inquiry: Inquiry, place: Place, tree: string | undefined, earlier: (string | undefined)[]): (Entry & {
    path: string;
})[];
/** The paths at a place that the pull request adds or changes. */
export declare function writtenAt(inquiry: Inquiry, place: Place): string[];
