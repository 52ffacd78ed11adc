import picomatch from "picomatch";
import * as z from "zod";
import type { RequiredCheck } from "./checks.ts";
import type { Repository } from "./repository.ts";

const rule = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("required_status_checks"),
    parameters: z.looseObject({
      strict_required_status_checks_policy: z.boolean(),
      required_status_checks: z.array(z.strictObject({ context: z.string(), integration_id: z.int().optional() })),
    }),
  }),
  z.object({
    type: z.literal("pull_request"),
    parameters: z.looseObject({
      dismiss_stale_reviews_on_push: z.boolean(),
      require_code_owner_review: z.boolean(),
      require_last_push_approval: z.boolean(),
      required_approving_review_count: z.int(),
      required_review_thread_resolution: z.boolean(),
    }),
  }),
  z.object({ type: z.enum(["deletion", "non_fast_forward", "required_linear_history", "required_signatures"]) }),
]);

/** A ruleset as the REST API takes it. Of its rules, only required checks are enforced. */
export const rulesetShape = z.object({
  name: z.string().min(1),
  target: z.literal("branch").optional(),
  enforcement: z.enum(["active", "evaluate", "disabled"]),
  bypass_actors: z.array(z.looseObject({ actor_type: z.string(), actor_id: z.int().nullish() })).optional(),
  conditions: z.object({ ref_name: z.object({ include: z.array(z.string()), exclude: z.array(z.string()) }) }),
  rules: z.array(rule),
});

export type Ruleset = z.infer<typeof rulesetShape> & { id: number; source_type?: "Organization" };

/** As on GitHub, a `**` at the end crosses no slash. */
export function rulesetsOn(repo: Repository, branch: string): Ruleset[] {
  const names = ["~ALL", `refs/heads/${branch}`, ...(branch === repo.defaultBranch ? ["~DEFAULT_BRANCH"] : [])];
  const matches = (patterns: string[]): boolean =>
    patterns.some((pattern) =>
      names.some((name) => picomatch.isMatch(name, pattern.replace(/\*\*$/, "*"), { dot: true })),
    );
  return repo.rulesets.filter(
    ({ enforcement, conditions: { ref_name } }) =>
      enforcement === "active" && matches(ref_name.include) && !matches(ref_name.exclude),
  );
}

export function checksRequiredBy(repo: Repository, branch: string): RequiredCheck[] {
  return rulesetsOn(repo, branch)
    .flatMap(({ rules }) => rules)
    .flatMap((each) => (each.type === "required_status_checks" ? each.parameters.required_status_checks : []))
    .map(({ context, integration_id: appId }) => ({ context, appId }));
}

export function classicChecks(repo: Repository, branch: string): RequiredCheck[] {
  return repo.requiredChecks.filter((required) => (required.branch ?? repo.defaultBranch) === branch);
}

export function isProtected(repo: Repository, branch: string): boolean {
  return rulesetsOn(repo, branch).length > 0 || classicChecks(repo, branch).length > 0;
}
