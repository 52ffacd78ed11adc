import type { Code } from "./catalogue.ts";
/** A refusal or a notice. Its text is plain and may quote users, so `report/` escapes all of it. */
export interface Finding {
    code: Code;
    /** The cause, in whole sentences. */
    message: string;
    /** The next step. It completes "Next: ", so it starts in lower case and ends with a full stop. */
    next: string;
    path?: string;
    line?: number;
}
/** Users' text as it stands in a message: in quotes, and short enough to leave room for the rest. */
export declare function quoted(text: string): string;
/** Each code once, in the order of the findings. */
export declare function codesOf(findings: Finding[]): Code[];
export declare function counted(count: number, noun: string): string;
export declare function shortOid(oid: string): string;
