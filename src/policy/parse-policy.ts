import type { Finding } from "../model/finding.ts";
import { decodeText } from "../order/decode-text.ts";
import { explainIssue } from "./explain-issue.ts";
import { fillDefaults } from "./fill-defaults.ts";
import { MAX_ERRORS, policyError } from "./policy-error.ts";
import { POLICY_SCHEMA } from "./policy-schema.ts";
import { MAX_POLICY_BYTES, type Policy } from "../model/policy.ts";
import { readYaml } from "./read-yaml.ts";

export type ParsedPolicy = { policy: Policy; errors?: undefined } | { policy?: undefined; errors: Finding[] };

export function policyTooLarge(): ParsedPolicy {
  const message = `The policy is over ${MAX_POLICY_BYTES / 1024} KiB.`;
  return { errors: [policyError(message, "shorten long lists with teams and globs.")] };
}

export function policyUnreadable(what: string): ParsedPolicy {
  return { errors: [policyError(`The policy is ${what}.`, "save it as a plain file in UTF-8.")] };
}

function refuse(errors: Finding[]): ParsedPolicy {
  errors.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (errors.length <= MAX_ERRORS) return { errors };
  return {
    errors: [...errors.slice(0, MAX_ERRORS - 1), policyError("There are more errors.", "mend those above first.")],
  };
}

/** Reads a policy file, with its defaults filled in, or gives its errors in the order of their lines. */
export function parsePolicy(input: string | Uint8Array): ParsedPolicy {
  const { text, fault } = decodeText(input, MAX_POLICY_BYTES);
  if (fault) return fault === "too-large" ? policyTooLarge() : policyUnreadable("binary, or text that is not UTF-8");

  const yaml = readYaml(text);
  if (!yaml.lineOf) return refuse(yaml.errors);
  const { success, data, error } = POLICY_SCHEMA.safeParse(yaml.value, { reportInput: true });
  if (success && yaml.errors.length === 0) return { policy: fillDefaults(data) };
  return refuse([
    ...yaml.errors,
    ...(error?.issues.slice(0, MAX_ERRORS + 1) ?? []).flatMap((issue) => explainIssue(issue, yaml.lineOf)),
  ]);
}
