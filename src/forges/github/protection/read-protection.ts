import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import type { Connection } from "../api/connection.ts";
import { queryField } from "../api/query.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
import { variable } from "../api/selection.ts";
import { gateChecksIn, readRuleset, type Rule, type Ruleset } from "./rulesets.ts";
import { GATE_NAME } from "../results/result-names.ts";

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

/** A rule in force on a branch, from any ruleset that applies. */
type BranchRule = Rule & { ruleset_id: number };

interface RefNode {
  refUpdateRule: { requiredStatusCheckContexts: string[] | null } | null;
}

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
  const rules = (await allPages((page) =>
    rest(connection, "GET /rules/branches/{branch}", { branch, ...page }),
  )) as BranchRule[];
  const entries = rules.flatMap((rule) => gateChecksIn([rule]).map((check) => ({ id: rule.ruleset_id, check })));
  const requirements = entries.map(async ({ id, check }): Promise<Requirement> => {
    const request = readRuleset(connection, id);
    const ruleset: Ruleset = (await unlessHidden(request, [403, 404])) ?? { id, name: String(id) };
    return { ruleset, pin: pinOf(check.integration_id), bypass: ruleset.bypass_actors?.map(bypasser) ?? "hidden" };
  });
  const pullsOnly = rules.some(({ type }) => type === "pull_request" || type === "merge_queue");
  return { requirements: await Promise.all(requirements), pullsOnly };
}

/** Only admins see classic protection whole. Others see which checks it requires. */
async function fromClassic(connection: Connection, branch: string): Promise<BranchRules | null> {
  const field = `ref(qualifiedName: ${variable(`refs/heads/${branch}`)}) { refUpdateRule { requiredStatusCheckContexts } }`;
  const [whole, ref] = await Promise.all([
    unlessHidden(rest(connection, "GET /branches/{branch}/protection", { branch }), [403, 404]),
    queryField<RefNode>(connection, "RefRule", field),
  ]);
  if (!ref) return null;
  if (!whole) {
    const rule = ref.refUpdateRule;
    const required = rule?.requiredStatusCheckContexts?.includes(GATE_NAME);
    return { requirements: required ? [{ pin: "hidden", bypass: "hidden" }] : [], pullsOnly: rule ? "hidden" : false };
  }

  const { required_status_checks: checks, enforce_admins, required_pull_request_reviews } = whole;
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

/** GitHub can't be asked what holds a pattern, so this is what one ruleset requires. */
export async function readRequirements(connection: Connection, listed: Ruleset | undefined): Promise<Requirement[]> {
  return listed?.enforcement === "active" ? requirementsOf(await readRuleset(connection, listed.id)) : [];
}

export function requirementsOf(ruleset: Ruleset): Requirement[] {
  const bypass = ruleset.bypass_actors?.map(bypasser) ?? "hidden";
  return gateChecksIn(ruleset.rules ?? []).map((check) => ({ ruleset, pin: pinOf(check.integration_id), bypass }));
}

export function noSuchBranch(branch: string): Failure {
  return new Failure(`There is no branch ${quoted(branch)}.`, "push it first, or name another.");
}
