import type { PolicyFacts } from "../model/facts.ts";
import { parsePolicy } from "../policy/parse-policy.ts";
import { MAX_POLICY_BYTES } from "../model/policy.ts";
import { readInput } from "./read-input.ts";

/** The policy that `--policy` names. */
export async function readPolicyOption(path: string): Promise<PolicyFacts> {
  return { source: "file", location: path, ...parsePolicy(await readInput(path, MAX_POLICY_BYTES)) };
}
