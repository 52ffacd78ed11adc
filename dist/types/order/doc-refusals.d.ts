import type { Finding } from "../gate/finding.ts";
export declare function tooLarge(): Finding;
export declare function unreadable(what: string): Finding;
export declare function h1Missing(): Finding;
export declare function crowded(line: number): Finding;
export declare function cutShort(line: number): Finding;
