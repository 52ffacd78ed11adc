import type { Connection } from "../api/connection.ts";
import { allPages, rest } from "../api/rest.ts";
import { GATE_NAME } from "../results/result-names.ts";

export interface Rule {
  type: string;
  parameters?: { required_status_checks?: { context: string; integration_id?: number }[]; [name: string]: unknown };
}

export interface Ruleset {
  id: number;
  name: string;
  source_type?: string;
  /** Absent unless the token may edit the ruleset. */
  bypass_actors?: { actor_type: string; actor_id?: number | null }[];
  rules?: Rule[];
}

/** The repository's own rulesets, in force or not. */
export function listRulesets(connection: Connection): Promise<Ruleset[]> {
  return allPages((page) => rest(connection, "GET /rulesets", { includes_parents: false, ...page }));
}

/**
 * A ruleset that requires the gate, with no way round it. It asks for pull requests too: a result belongs to a commit,
 * so one that passed for another base could otherwise be pushed straight to this branch.
 */
export function gateRuleset(name: string, ref: string, pin: number | undefined): object {
  return {
    name,
    target: "branch",
    enforcement: "active",
    bypass_actors: [],
    conditions: { ref_name: { include: [ref], exclude: [] } },
    rules: [
      {
        type: "required_status_checks",
        parameters: {
          strict_required_status_checks_policy: false,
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
  for (const check of pinned.flatMap(({ parameters }) => parameters?.required_status_checks ?? [])) {
    if (check.context === GATE_NAME) check.integration_id = pin;
  }
  return pinned;
}

/** Creates a ruleset or, given its id, changes the fields that `body` has. */
export async function saveRuleset(connection: Connection, body: object, id?: number): Promise<void> {
  if (id) await rest(connection, "PUT /rulesets/{ruleset_id}", { ruleset_id: id, ...body });
  else await rest(connection, "POST /rulesets", body as never);
}
