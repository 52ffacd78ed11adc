import type { File } from "../model/facts.ts";
import { irregularKind } from "../order/irregular-kind.ts";
import { parsePolicy, policyTooLarge, policyUnreadable, type ParsedPolicy } from "./parse-policy.ts";
import { MAX_POLICY_BYTES } from "../model/policy.ts";

/** Reads a policy as git holds it. */
export function readPolicyFile({ mode, size, data }: File): ParsedPolicy {
  const kind = irregularKind(mode);
  if (kind) return policyUnreadable(kind);
  if (size > MAX_POLICY_BYTES) return policyTooLarge();
  return data === undefined ? policyUnreadable("not text") : parsePolicy(data);
}
