import type { Time } from "./facts.ts";
import type { Move } from "./question.ts";
/** Where a branch stood at a time, by its log. Moves within that very second may have come before or after. */
export declare function tipsAt(moves: Move[], at: Time): string[] | undefined;
/** Whether a log is up to date, since it can lag behind the branch. */
export declare function reaches(moves: Move[] | undefined, tip: string | undefined): moves is Move[];
