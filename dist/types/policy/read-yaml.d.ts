import { type Finding } from "../gate/finding.ts";
export type Path = readonly PropertyKey[];
export interface Yaml {
    value: unknown;
    /** The line of the key or entry at a path, or else of the nearest one above it. */
    lineOf: (path: Path) => number;
    /** Faults that leave the rest readable. */
    errors: Finding[];
}
/** One YAML document as plain data. It has no `lineOf` when it can't be read at all. */
export declare function readYaml(typed: string): Yaml | {
    lineOf?: undefined;
    errors: Finding[];
};
