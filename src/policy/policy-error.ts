import type { Finding } from "../gate/finding.ts";

export function policyError(message: string, next: string, line?: number): Finding {
  return line === undefined
    ? { code: "policy-invalid", message, next }
    : { code: "policy-invalid", message, next, line };
}
