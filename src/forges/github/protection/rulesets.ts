import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { isBranchPattern } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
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

export function rulesetName(branch: string, defaultBranch: string): string {
  return branch === defaultBranch ? GATE_NAME : `${GATE_NAME} ${branch}`;
}

/** In GitHub's patterns a `**` at the end stops at a slash, as `*` does. */
export function refPattern(branch: string, defaultBranch: string): string {
  return branch === defaultBranch ? "~DEFAULT_BRANCH" : `refs/heads/${branch.replace(/(^|\/)\*\*$/, "$&/*")}`;
}

export function readRuleset(connection: Connection, ruleset_id: number): Promise<Ruleset> {
  return rest(connection, "GET /rulesets/{ruleset_id}", { ruleset_id });
}

export function gateChecksIn(rules: Rule[]): { context: string; integration_id?: number }[] {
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

/** The repository's own rulesets, in force or not. */
export function listRulesets(connection: Connection): Promise<Ruleset[]> {
  return allPages((page) => rest(connection, "GET /rulesets", { includes_parents: false, ...page }));
}

/** The rulesets that require the gate on any branch, in force or not, the organisation's among them. */
export async function readGateRulesets(connection: Connection): Promise<Ruleset[]> {
  const listed = await allPages((page) => rest(connection, "GET /rulesets", page));
  const read = await Promise.all(listed.map(({ id }) => unlessHidden(readRuleset(connection, id), [403, 404])));
  return read.flatMap((ruleset) => (ruleset && gateChecksIn(ruleset.rules ?? []).length > 0 ? [ruleset] : []));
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
export function withPin(rules: Rule[], pin: number): Rule[] {
  const pinned = structuredClone(rules);
  for (const check of gateChecksIn(pinned)) check.integration_id = pin;
  return pinned;
}

/** Creates a ruleset or, given its id, changes the fields that `body` has. */
export async function saveRuleset(connection: Connection, body: object, id?: number): Promise<void> {
  if (id) await rest(connection, "PUT /rulesets/{ruleset_id}", { ruleset_id: id, ...body });
  else await rest(connection, "POST /rulesets", body as never);
}
