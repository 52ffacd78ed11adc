import type { Finding } from "../model/finding.ts";
import { MAX_POLICY_BYTES, type Policy } from "../model/policy.ts";
import { ORDER_KEYS } from "../model/record.ts";
import { decodeText, type TextInput } from "../model/text.ts";
import { DEFAULT_POLICY } from "./default-policy.ts";
import { explainIssue, MAX_ERRORS, policyError } from "./policy-errors.ts";
import { POLICY_SCHEMA, type PolicyFile } from "./policy-schema.ts";
import { readYaml } from "./read-yaml.ts";

export type ParsedPolicy = { policy: Policy; errors?: undefined } | { policy?: undefined; errors: Finding[] };

/** The section's defaults, overlaid with what the file gives. Lists lose their repeats. */
function overlay<T extends object>(defaults: T, given?: { [K in keyof T]?: T[K] | null } | null): T {
  const entries = Object.entries<unknown>(given ?? {})
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, Array.isArray(value) ? [...new Set(value)] : value] as const);
  return { ...defaults, ...Object.fromEntries(entries) };
}

function fillDefaults(file: PolicyFile): Policy {
  const { mode, order, review, limits, title } = DEFAULT_POLICY;
  const required = file?.order?.require;
  const classes = { ...review.classes };
  for (const [name, owed] of Object.entries(file?.review?.classes ?? {})) classes[name.toLowerCase()] = owed;
  return {
    mode: file?.mode ?? mode,
    order: overlay(order, {
      ...file?.order,
      agents: overlay(order.agents, file?.order?.agents),
      require: required === "all" ? [...ORDER_KEYS] : required,
    }),
    review: overlay(review, { ...file?.review, classes }),
    limits: overlay(limits, file?.limits),
    title: file?.title ?? title,
  };
}

function refuse(errors: Finding[]): ParsedPolicy {
  errors.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const more = policyError("There are more errors.", "mend those above first.");
  return { errors: errors.length > MAX_ERRORS ? [...errors.slice(0, MAX_ERRORS - 1), more] : errors };
}

/** Reads a policy file, with its defaults filled in, or gives its errors in the order of their lines. */
export function parsePolicy(input: TextInput): ParsedPolicy {
  const decoded = decodeText(input, MAX_POLICY_BYTES);
  if (decoded.text === undefined) {
    const next = decoded.tooLarge ? "shorten long lists with teams and globs." : "save it as a plain file in UTF-8.";
    return { errors: [policyError(`The policy is ${decoded.fault}.`, next)] };
  }

  const yaml = readYaml(decoded.text);
  if (!yaml.lineOf) return refuse(yaml.errors);
  const { success, data, error } = POLICY_SCHEMA.safeParse(yaml.value, { reportInput: true });
  if (success && yaml.errors.length === 0) return { policy: fillDefaults(data) };
  const issues = error?.issues.slice(0, MAX_ERRORS + 1) ?? [];
  return refuse([...yaml.errors, ...issues.flatMap((issue) => explainIssue(issue, yaml.lineOf))]);
}
