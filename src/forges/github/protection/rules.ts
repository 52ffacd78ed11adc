import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { isBranchPattern } from "../../../model/plan.ts";
import type { Connection } from "../api/client.ts";
import { queryField } from "../api/query.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
import { variable } from "../api/selection.ts";
import { GATE_NAME } from "../results/result-names.ts";

export interface Rule {
  type: string;
  parameters?: { required_status_checks?: { context: string; integration_id?: number }[]; [name: string]: unknown };
}

export interface Ruleset {
  id: number;
  name: string;
  source_type?: string;
  enforcement?: string;
  /** Absent unless the token may edit the ruleset. */
  bypass_actors?: Bypasser[];
  rules?: Rule[];
}

export interface Bypasser {
  actor_type: string;
  actor_id?: number | null;
  bypass_mode?: string;
}

/** The name and the pattern of the ruleset that `protect` makes for a branch, and the repository's own one of that name. */
export function rulesetFor(
  branch: string,
  defaultBranch: string,
  rulesets: Ruleset[],
): { name: string; ref: string; namesake?: Ruleset } {
  const name = branch === defaultBranch ? GATE_NAME : `${GATE_NAME} ${branch}`;
  // In GitHub's patterns a `**` at the end stops at a slash, as `*` does.
  const ref = branch === defaultBranch ? "~DEFAULT_BRANCH" : `refs/heads/${branch.replace(/(^|\/)\*\*$/, "$&/*")}`;
  return { name, ref, namesake: rulesets.find((one) => one.name === name && one.source_type === "Repository") };
}

/** As much of a ruleset as the token may see. */
async function readRuleset(connection: Connection, known: Ruleset): Promise<Ruleset> {
  return (
    (await unlessHidden(rest(connection, "GET /rulesets/{ruleset_id}", { ruleset_id: known.id }), [403, 404])) ?? known
  );
}

/** Those of any branch, in force or not, the organisation's among them. */
export async function readRulesets(connection: Connection): Promise<Ruleset[]> {
  const listed = await allPages((page) => rest(connection, "GET /rulesets", page));
  return Promise.all(listed.map((ruleset) => readRuleset(connection, ruleset)));
}

export function gateChecksIn(rules: Rule[] = []): { context: string; integration_id?: number }[] {
  return rules
    .flatMap(({ parameters }) => parameters?.required_status_checks ?? [])
    .filter(({ context }) => context === GATE_NAME);
}

/** `name[bot]` or a number is an App, `org/team` a team, and anything else a person. */
export async function findBypasser({ octokit }: Connection, account: string): Promise<Bypasser> {
  const [name = "", team_slug] = account.replace(/^@/, "").split("/");
  const app_slug = /^(.+)\[bot\]$/i.exec(name)?.[1];
  const actor = (actor_type: string, actor_id: number): Bypasser => ({ actor_type, actor_id, bypass_mode: "always" });
  if (/^\d+$/.test(name)) return actor("Integration", Number(name));
  const [type, request] = team_slug
    ? ["Team", octokit.request("GET /orgs/{org}/teams/{team_slug}", { org: name, team_slug })]
    : app_slug
      ? ["Integration", octokit.request("GET /apps/{app_slug}", { app_slug })]
      : ["User", octokit.request("GET /users/{username}", { username: name })];
  const id = (await unlessHidden<{ data: { id: number | bigint } | null }>(request, [403, 404]))?.data?.id;
  if (id) return actor(type, Number(id));
  throw new Failure(`GitHub shows no ${quoted(account)}.`, "correct --bypass. A private App can be named by its id.");
}

/**
 * A ruleset that requires the gate, which only `bypass` can go round. It asks for pull requests too: a result belongs to a commit,
 * so one that passed for another base could otherwise be pushed straight to this branch.
 */
export function gateRuleset(name: string, ref: string, pin: number | undefined, bypass: Bypasser[] = []): object {
  return {
    name,
    target: "branch",
    enforcement: "active",
    bypass_actors: bypass,
    conditions: { ref_name: { include: [ref], exclude: [] } },
    rules: [
      {
        type: "required_status_checks",
        parameters: {
          strict_required_status_checks_policy: false,
          // Otherwise no new branch could take a name that the pattern matches.
          ...(isBranchPattern(ref) && { do_not_enforce_on_create: true }),
          required_status_checks: [{ context: GATE_NAME, integration_id: pin }],
        },
      },
      {
        type: "pull_request",
        parameters: {
          required_approving_review_count: 0,
          dismiss_stale_reviews_on_push: false,
          require_code_owner_review: false,
          require_last_push_approval: false,
          required_review_thread_resolution: false,
        },
      },
    ],
  };
}

/** A ruleset's rules with the gate pinned, and all else as it was. */
export function withPin({ rules = [] }: Ruleset, pin: number): Rule[] {
  const pinned = structuredClone(rules);
  for (const check of gateChecksIn(pinned)) check.integration_id = pin;
  return pinned;
}

/** Creates a ruleset or, given its id, changes the fields that `body` has. */
export async function saveRuleset(connection: Connection, body: object, id?: number): Promise<void> {
  if (id) await rest(connection, "PUT /rulesets/{ruleset_id}", { ruleset_id: id, ...body });
  else await rest(connection, "POST /rulesets", body as never);
}

/** One rule that requires the gate. */
export interface Requirement {
  /** As a message names it. */
  name: string;
  /** The ruleset's. Absent for classic branch protection. */
  id?: number;
  /** The App that it takes the check from. */
  pin: number | "none" | "hidden";
  /** Who may merge without it, as phrases. Absent when hidden. */
  bypass?: string[];
}

export interface BranchRules {
  requirements: Requirement[];
  /** Whether changes must come by pull request. */
  pullsOnly: boolean | "hidden";
}

const ROLES: Record<number, string> = { 2: "maintainers", 4: "everyone who can push", 5: "repository admins" };

function bypasser({ actor_type: type, actor_id: id }: Bypasser): string {
  if (type === "OrganizationAdmin") return "organisation owners";
  if (type === "DeployKey") return "deploy keys";
  if (type === "RepositoryRole") return ROLES[id ?? 0] ?? `role ${id}`;
  return `${type === "Integration" ? "App" : type.toLowerCase()} ${id ?? ""}`.trim();
}

function pinOf(id: number | null | undefined): Requirement["pin"] {
  return id && id > 0 ? id : "none";
}

export function pinsOf(requirements: Requirement[] = []): number[] {
  return [...new Set(requirements.map(({ pin }) => pin).filter((pin) => typeof pin === "number"))];
}

export function requirementsOf({ id, name, enforcement, rules, bypass_actors }: Ruleset): Requirement[] {
  return gateChecksIn(enforcement === "active" ? rules : []).map(({ integration_id }) => ({
    name: `the ruleset ${quoted(name)}`,
    id,
    pin: pinOf(integration_id),
    bypass: bypass_actors?.map(bypasser),
  }));
}

async function fromRulesets(connection: Connection, branch: string): Promise<BranchRules> {
  const listed = await allPages((page) => rest(connection, "GET /rules/branches/{branch}", { branch, ...page }));
  const rules = listed as (Rule & { ruleset_id: number })[];
  const reads = rules
    .filter((rule) => gateChecksIn([rule]).length > 0)
    .map(({ ruleset_id: id, ...rule }) =>
      readRuleset(connection, { id, name: String(id), enforcement: "active", rules: [rule] }),
    );
  const pullsOnly = rules.some(({ type }) => type === "pull_request" || type === "merge_queue");
  return { requirements: (await Promise.all(reads)).flatMap(requirementsOf), pullsOnly };
}

/** Only admins see classic protection whole. Others see which checks it requires. */
async function fromClassic(connection: Connection, branch: string): Promise<BranchRules | null> {
  type Ref = { refUpdateRule: { requiredStatusCheckContexts: string[] | null } | null };
  const field = `ref(qualifiedName: ${variable(`refs/heads/${branch}`)}) { refUpdateRule { requiredStatusCheckContexts } }`;
  const [whole, ref] = await Promise.all([
    unlessHidden(rest(connection, "GET /branches/{branch}/protection", { branch }), [403, 404]),
    queryField<Ref>(connection, "RefRule", field),
  ]);
  if (!ref) return null;
  const name = "classic branch protection";
  if (!whole) {
    const rule = ref.refUpdateRule;
    const required = rule?.requiredStatusCheckContexts?.includes(GATE_NAME);
    return { requirements: required ? [{ name, pin: "hidden" }] : [], pullsOnly: rule ? "hidden" : false };
  }

  const { required_status_checks: checks, enforce_admins, required_pull_request_reviews } = whole;
  const check = checks?.checks?.find(({ context }) => context === GATE_NAME);
  const requirement = { name, pin: pinOf(check?.app_id), bypass: enforce_admins?.enabled ? [] : ["repository admins"] };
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
