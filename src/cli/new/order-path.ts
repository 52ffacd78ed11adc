import { fillPattern } from "../../policy/order-paths.ts";

const PER_BRANCH = /\{(branch|slug)\}/;

/** The first of the policy's paths that gives each branch a file of its own, else its first path. */
export function orderPath(patterns: string[], branch: string): string | undefined {
  const pattern = patterns.find((each) => PER_BRANCH.test(each) || each.includes("*")) ?? patterns[0];
  // A `*` stands for the round where the branch is named already, and else for the branch.
  return pattern && fillPattern(pattern.replace(/\*+/g, PER_BRANCH.test(pattern) ? "r1" : "{slug}"), branch);
}
