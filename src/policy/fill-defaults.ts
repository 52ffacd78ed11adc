import { ORDER_KEYS } from "../model/record.ts";
import { DEFAULT_POLICY } from "./default-policy.ts";
import type { PolicyFile } from "./policy-schema.ts";
import type { Policy } from "../model/policy.ts";

/** The section's defaults, overlaid with what the file gives. Lists lose their repeats. */
function overlay<T extends object>(defaults: T, given?: { [K in keyof T]?: T[K] | null } | null): T {
  const entries = Object.entries<unknown>(given ?? {})
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => [key, Array.isArray(value) ? [...new Set(value)] : value] as const);
  return { ...defaults, ...Object.fromEntries(entries) };
}

export function fillDefaults(file: PolicyFile): Policy {
  const { order, review, limits, title } = DEFAULT_POLICY;
  const required = file?.order?.require;
  const classes = Object.entries(file?.review?.classes ?? {}).map(
    ([name, owed]) => [name.toLowerCase(), owed] as const,
  );
  return {
    order: overlay(order, { ...file?.order, require: required === "all" ? [...ORDER_KEYS] : required }),
    review: overlay(review, { ...file?.review, classes: { ...review.classes, ...Object.fromEntries(classes) } }),
    limits: overlay(limits, file?.limits),
    title: file?.title ?? title,
  };
}
