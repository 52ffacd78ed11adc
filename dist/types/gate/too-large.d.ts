import type { Finding } from "./finding.ts";
/** Each bounds work that the author of a branch could otherwise make as large as they like. */
export declare const MAX_ORDER_VERSIONS = 100;
export declare const MAX_FORCE_PUSHES = 100;
export declare const MAX_NAMED_REVIEWERS = 50;
export declare const MAX_SIBLINGS = 20;
/** GitHub lists no more of a pull request's commits, and a local checkout gives the same answer. */
export declare const MAX_COMMITS = 250;
export declare function tooLarge(what: string): Finding;
