import { quoted } from "../../../model/finding.ts";
import { isBranchPattern, type Plan, Refusal } from "../../../model/plan.ts";
import type { UndoScope } from "../../../platform/protection.ts";
import type { Connection } from "../api/client.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
import { readStoredApp } from "../install/environment.ts";
import { GATE_NAME } from "../results/result-names.ts";
import {
  gateChecksIn,
  readProtection,
  readRulesets,
  type Rule,
  type Ruleset,
  rulesetFor,
  saveRuleset,
} from "./rules.ts";
import { readSettings } from "./settings.ts";

const MERGE_METHODS = 3;

/** Whether a rule is more than the bare demand for a pull request that `protect` writes, and GitHub fills in. */
function asksMore({ type, parameters = {} }: Rule): boolean {
  const asks = ([name, value]: [string, unknown]): boolean => {
    if (Array.isArray(value)) return name === "allowed_merge_methods" ? value.length < MERGE_METHODS : value.length > 0;
    return value === true || (typeof value === "number" && value > 0);
  };
  return type !== "pull_request" || Object.entries(parameters).some(asks);
}

/** A ruleset without the gate, under a name that leaves the gate's free. Nothing where `protect` wrote all of it. */
function remainderOf({ id, name, rules = [] }: Ruleset): { name: string; rules: Rule[] } | undefined {
  const others = rules.flatMap((rule) => {
    const checks = rule.parameters?.required_status_checks?.filter(({ context }) => context !== GATE_NAME);
    if (!checks) return rule;
    return checks.length > 0 ? { ...rule, parameters: { ...rule.parameters, required_status_checks: checks } } : [];
  });
  if (name.split(" ")[0] !== GATE_NAME) return { name, rules: others };
  return others.some(asksMore) ? { name: `Kept rules ${id}`, rules: others } : undefined;
}

/** What would go on waiting on any branch once the gate is gone, and is not the repository's own ruleset. */
async function beyondReach(connection: Connection, rulesets: Ruleset[]): Promise<string[]> {
  const branches = await allPages((page) => rest(connection, "GET /branches", { protected: true, ...page }));
  return [
    ...rulesets
      .filter(({ source_type, enforcement }) => source_type !== "Repository" && enforcement === "active")
      .map(({ name }) => `the owner's ruleset ${quoted(name)}`),
    ...branches
      .filter(({ protection }) => protection?.required_status_checks?.contexts.includes(GATE_NAME))
      .map(({ name }) => `classic branch protection on ${quoted(name)}`),
  ];
}

export async function planUndo(connection: Connection, { branch: named, all }: UndoScope): Promise<Plan> {
  const { defaultBranch, readOnly } = await readSettings(connection);
  const branch = named ?? defaultBranch;
  const [rulesets, rules, hasKey] = await Promise.all([
    readRulesets(connection),
    isBranchPattern(branch) ? undefined : readProtection(connection, branch),
    !all && branch === defaultBranch && unlessHidden(readStoredApp(connection), [403]).then(Boolean),
  ]);
  const gated = rulesets.filter((ruleset) => gateChecksIn(ruleset.rules).length > 0);
  const { namesake } = rulesetFor(branch, defaultBranch, gated);
  const own = gated.filter((ruleset) => (all ? ruleset.source_type === "Repository" : ruleset === namesake));
  const here = (rules?.requirements ?? [])
    .filter((rule) => !own.some(({ id }) => id === rule.id))
    .map(({ name }) => `${name} on ${quoted(branch)}`);
  const others = here.length === 0 && all ? await beyondReach(connection, gated) : here;
  if (others.length > 0) {
    throw new Refusal(
      branch,
      `ordergate is required by ${others.join(" and ")}, which this would not lift.`,
      "lift that under Settings > Rules or Settings > Branches, or name its pattern with --branch. Then run this again.",
    );
  }
  if (own.length === 0) {
    return {
      branch,
      steps: { rule: { state: "unchanged", message: `No rule requires ordergate on ${quoted(branch)}.` } },
    };
  }
  const lifts = own.map((ruleset) => ({ ...ruleset, kept: remainderOf(ruleset) }));
  const rule = {
    heading: "Lift the gate",
    details: [
      ...lifts.map(({ name, kept }) =>
        kept
          ? `take ordergate out of the ruleset ${quoted(name)}, and keep its other rules as ${quoted(kept.name)}`
          : `delete the ruleset ${quoted(name)}`,
      ),
      hasKey && `let whoever can then change ${quoted(branch)} read the App's key, so replace that afterwards`,
    ],
    message: "The gate is lifted. `ordergate protect` puts it back.",
    async apply() {
      for (const { id, kept } of lifts) {
        if (kept) await saveRuleset(connection, kept, id);
        else await rest(connection, "DELETE /rulesets/{ruleset_id}", { ruleset_id: id });
      }
    },
  };
  return { branch, readOnly, steps: { rule } };
}
