import type { PolicyFacts } from "../gate/facts.ts";
import { DEFAULT_POLICY } from "../policy/default-policy.ts";
import { POLICY_PATH } from "../policy/policy.ts";
import { readPolicyFile } from "../policy/read-policy-file.ts";
import type { Branch } from "./branches.ts";
import type { Checkout } from "./checkout.ts";

/** The policy as committed on the default branch. The owner-wide one is on the forge alone. */
export async function readPolicy({ objects }: Checkout, defaultBranch: Branch): Promise<PolicyFacts> {
  const file = await objects.file(defaultBranch.oid, POLICY_PATH);
  if (!file) return { source: "defaults", policy: DEFAULT_POLICY };
  return { source: "repository", location: POLICY_PATH, blob: file.oid, ...readPolicyFile(file) };
}
