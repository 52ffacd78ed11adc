import type { PolicyFacts } from "../../model/facts.ts";
import { NO_POLICY_FILE, policyFacts } from "../../policy/policy-facts.ts";
import { POLICY_PATH } from "../../model/policy.ts";
import type { Branch } from "./branches.ts";
import type { Checkout } from "./checkout.ts";

/** The policy as committed on the default branch. The owner-wide one is on the forge alone. */
export async function readPolicy({ objects }: Checkout, defaultBranch: Branch): Promise<PolicyFacts> {
  const file = await objects.file(defaultBranch.oid, POLICY_PATH);
  return file ? policyFacts(file) : NO_POLICY_FILE;
}
