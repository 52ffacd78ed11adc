import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";
import { unlessHidden } from "../api/failures.ts";
import { GATE_NAME } from "../results/result-names.ts";
import { listRules, readRuleset, type Ruleset } from "./rulesets.ts";

/** One rule that requires the gate. */
export interface Requirement {
  /** Absent for classic branch protection. */
  ruleset?: Ruleset;
  /** The App that it takes the check from. */
  pin: number | "none" | "hidden";
  /** Who may merge without it, as phrases. */
  bypass: string[] | "hidden";
}

export interface BranchRules {
  requirements: Requirement[];
  /** Whether changes must come by pull request. */
  pullsOnly: boolean | "hidden";
}

interface Classic {
  required_status_checks?: { contexts?: string[]; checks?: { context: string; app_id: number | null }[] };
  enforce_admins?: { enabled: boolean };
  required_pull_request_reviews?: object;
}

interface RefRule {
  ref: { refUpdateRule: { requiredStatusCheckContexts: string[] | null } | null } | null;
}

const REF_RULE = `query ($owner: String!, $name: String!, $ref: String!) {
  repository(owner: $owner, name: $name) { ref(qualifiedName: $ref) { refUpdateRule { requiredStatusCheckContexts } } }
}`;

const ROLES: Record<number, string> = { 2: "maintainers", 4: "everyone who can push", 5: "repository admins" };

function bypasser({ actor_type: type, actor_id: id }: NonNullable<Ruleset["bypass_actors"]>[number]): string {
  if (type === "OrganizationAdmin") return "organisation owners";
  if (type === "DeployKey") return "deploy keys";
  if (type === "RepositoryRole") return ROLES[id ?? 0] ?? `role ${id}`;
  return `${type === "Integration" ? "App" : type.toLowerCase()} ${id ?? ""}`.trim();
}

function pinOf(id: number | null | undefined): Requirement["pin"] {
  return id && id > 0 ? id : "none";
}

async function fromRulesets(connection: Connection, branch: string): Promise<BranchRules> {
  const rules = await listRules(connection, branch);
  const entries = rules.flatMap(({ ruleset_id: id, parameters }) =>
    (parameters?.required_status_checks ?? [])
      .filter(({ context }) => context === GATE_NAME)
      .map((check) => ({ id, check })),
  );
  const requirements = entries.map(async ({ id, check }): Promise<Requirement> => {
    const ruleset = (await unlessHidden(readRuleset(connection, id), [403, 404])) ?? { id, name: String(id) };
    return { ruleset, pin: pinOf(check.integration_id), bypass: ruleset.bypass_actors?.map(bypasser) ?? "hidden" };
  });
  const pullsOnly = rules.some(({ type }) => type === "pull_request" || type === "merge_queue");
  return { requirements: await Promise.all(requirements), pullsOnly };
}

/** Only admins see classic protection whole. Others see which checks it requires. */
async function fromClassic(connection: Connection, branch: string): Promise<BranchRules | null> {
  const { octokit, owner, name: repo } = connection;
  const [whole, { ref }] = await Promise.all([
    unlessHidden(
      octokit.request("GET /repos/{owner}/{repo}/branches/{branch}/protection", { owner, repo, branch }),
      [403, 404],
    ),
    queryRepository<RefRule>(connection, REF_RULE, { ref: `refs/heads/${branch}` }),
  ]);
  if (!ref) return null;
  if (!whole) {
    const rule = ref.refUpdateRule;
    const required = rule?.requiredStatusCheckContexts?.includes(GATE_NAME);
    return { requirements: required ? [{ pin: "hidden", bypass: "hidden" }] : [], pullsOnly: rule ? "hidden" : false };
  }

  const { required_status_checks: checks, enforce_admins, required_pull_request_reviews } = whole.data as Classic;
  const check = checks?.checks?.find(({ context }) => context === GATE_NAME);
  const requirement = { pin: pinOf(check?.app_id), bypass: enforce_admins?.enabled ? [] : ["repository admins"] };
  const required = check ?? checks?.contexts?.includes(GATE_NAME);
  return { requirements: required ? [requirement] : [], pullsOnly: Boolean(required_pull_request_reviews) };
}

/** What holds a branch, from rulesets and classic protection alike. `null` when there is no such branch. */
export async function readProtection(connection: Connection, branch: string): Promise<BranchRules | null> {
  const [rulesets, classic] = await Promise.all([fromRulesets(connection, branch), fromClassic(connection, branch)]);
  if (!classic) return null;
  return {
    requirements: [...rulesets.requirements, ...classic.requirements],
    pullsOnly: rulesets.pullsOnly || classic.pullsOnly,
  };
}

export function noSuchBranch(branch: string): Failure {
  return new Failure(`There is no branch ${quoted(branch)}.`, "push it first, or name another.");
}
