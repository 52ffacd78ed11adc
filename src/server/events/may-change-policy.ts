import { dirname } from "node:path/posix";
import type { Context } from "probot";
import { POLICY_PATH } from "../../model/policy.ts";

/** Where a push's lists end. Older servers list 20 commits, and newer ones 2,048. */
const LISTED = { commits: 20, files: 3000 };

/** False only when a push to the default branch shows all that it changed, and the policy is not among it. */
export function mayChangePolicy({ commits, forced, created }: Context<"push">["payload"]): boolean {
  if (forced || created || commits.length === 0 || commits.length >= LISTED.commits) return true;
  return commits.some(({ added, modified, removed }) => {
    if (!added || !modified || !removed) return true;
    const paths = [...added, ...modified, ...removed];
    return paths.length >= LISTED.files || paths.includes(POLICY_PATH) || paths.includes(dirname(POLICY_PATH));
  });
}
