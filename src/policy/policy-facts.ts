import type { File, PolicyFacts } from "../model/facts.ts";
import { POLICY_PATH } from "../model/policy.ts";
import { readPolicyFile } from "./read-policy-file.ts";

export { NO_POLICY_FILE } from "./choose-policy.ts";

/** A repository's own policy file, or the one in the `.github` repository of `owner`. */
export function policyFacts(file: File, owner?: string): PolicyFacts {
  return {
    source: owner === undefined ? "repository" : "owner",
    location: owner === undefined ? POLICY_PATH : `${POLICY_PATH} in ${owner}/.github`,
    blob: file.oid,
    ...readPolicyFile(file),
  };
}
