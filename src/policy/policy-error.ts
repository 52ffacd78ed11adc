import type { Finding } from "../model/finding.ts";

/** As many as one check can annotate. */
export const MAX_ERRORS = 50;

export function policyError(message: string, next: string, line?: number): Finding {
  return line === undefined
    ? { code: "policy-invalid", message, next }
    : { code: "policy-invalid", message, next, line };
}
