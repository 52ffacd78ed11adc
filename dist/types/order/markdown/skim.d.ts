import type { Block } from "./parse-blocks.ts";
/**
 * A rough layout, in linear time, of the lines from number `from` on: headings, the first lines of bullets, fences and
 * comments. It serves for lines that the parser isn't given, to refuse or to explain. No value is ever read from it.
 */
export declare function skim(lines: string[], from: number): Block[];
