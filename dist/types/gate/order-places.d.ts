import type { PolicyFacts } from "./facts.ts";
/** Where an order may be: a file, or, with `matches`, some files of a folder ("" is the root). */
export interface Place {
    path: string;
    matches?: (name: string) => boolean;
}
export declare function fillPattern(pattern: string, branch: string): string;
export declare function orderPlaces(paths: string[], branch: string): Place[];
/** The paths whose object ids a source gives for each commit. */
export declare function placePaths(policy: PolicyFacts, branch: string): string[];
export declare function pathIn(place: Place, name: string): string;
export declare function holds(place: Place, path: string): boolean;
