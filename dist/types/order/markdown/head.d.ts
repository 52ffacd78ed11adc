export declare const HEAD_LINES = 300;
export declare const HEAD_BYTES: number;
export declare const MAX_MARKERS = 8;
/** Indentation nests lists just as markers do, at a cost that grows with the cube of the depth, so it counts too. */
export declare const COLUMNS_PER_MARKER = 8;
export declare const BULLET: string;
export declare function splitLines(text: string): string[];
/** The whole lines that the Markdown parser may be given, and the number of the first that nests too deeply for it. */
export declare function takeHead(lines: string[]): {
    head: string[];
    crowdedLine?: number;
};
