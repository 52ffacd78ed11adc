import type { Finding } from "../gate/finding.ts";
/** As many as one check can annotate. */
export declare const MAX_ERRORS = 50;
export declare function policyError(message: string, next: string, line?: number): Finding;
