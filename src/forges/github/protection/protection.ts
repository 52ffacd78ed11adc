import { attempt } from "../../../model/diagnosis.ts";
import type { Protection } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";
import { queryWithPolicy } from "../graphql/policy.ts";
import { examine } from "./examine.ts";
import { checkQueue, checkTeams, checkTitles, checkWorkflows } from "./host-checks.ts";
import { planProtection } from "./plan.ts";
import { checkBypass, checkPinned, checkPushes, checkReporting, checkRequired } from "./rule-checks.ts";

export function createProtection(connection: Connection): Protection {
  return {
    readPolicy: () => attempt(queryWithPolicy(connection, "Policy", "").then(({ policy }) => policy)),
    plan: (request) => planProtection(connection, request),
    async examine(branch, policy) {
      const seen = await examine(connection, branch);
      const checks = {
        reporting: checkReporting(seen),
        required: checkRequired(seen),
        pinned: checkPinned(seen),
        bypass: checkBypass(seen),
        pushes: checkPushes(seen),
        workflows: checkWorkflows(seen),
        teams: checkTeams(seen, policy),
        queue: checkQueue(seen),
        titles: checkTitles(seen, policy),
      };
      return { branch: seen.branch, checks };
    },
  };
}
