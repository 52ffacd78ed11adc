import type { Value } from "./value.ts";
export declare const HIDDEN_CHARACTER: RegExp;
export declare const HIDDEN_PROBLEM = "holds a control or direction-override character";
export declare function checkName(name: string): Value<string>;
export declare function checkBranch(name: string): Value<string>;
/** A model or a backend. Any name will do, since new ones appear weekly. */
export declare function readName(text: string): Value<string>;
export declare function readBranch(text: string): Value<string>;
/** A name, a path or a URL. Credentials in a URL are left out, since the record is published. */
export declare function readRepo(text: string): Value<string>;
export declare function readWorktree(text: string): Value<string>;
