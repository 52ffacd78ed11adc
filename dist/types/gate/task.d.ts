import type { Reading } from "../order/record.ts";
import { type Finding } from "./finding.ts";
/** Characters that act on a terminal, break a line, or change the order in which text is shown. */
export declare const UNSAFE_CHARACTER: RegExp;
/** Words that CI services obey in a commit message. */
export declare const DIRECTIVE: RegExp;
/** The task becomes the merge subject, so it must do nothing there but be read. */
export declare function unsafeTask({ record: { task }, lines }: Reading): Finding[];
/** The whole task where it fits in a subject, or else as many whole words as do. */
export declare function subjectOf(task: string): string;
