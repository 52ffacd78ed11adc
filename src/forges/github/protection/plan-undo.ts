import { quoted } from "../../../model/finding.ts";
import { isBranchPattern, type Plan, type UndoScope } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
import { readStoredApp } from "../install/environment.ts";
import { GATE_NAME } from "../results/result-names.ts";
import { readProtection } from "./read-protection.ts";
import { ruleName } from "./rule-checks.ts";
import { readGateRulesets, type Rule, type Ruleset, rulesetName, saveRuleset } from "./rulesets.ts";
import { readSettings } from "./settings.ts";

const MERGE_METHODS = 3;

/** A ruleset's rules without the gate's check. */
function otherRules({ rules = [] }: Ruleset): Rule[] {
  return rules.flatMap((rule) => {
    const checks = rule.parameters?.required_status_checks?.filter(({ context }) => context !== GATE_NAME);
    if (!checks) return rule;
    return checks.length > 0 ? { ...rule, parameters: { ...rule.parameters, required_status_checks: checks } } : [];
  });
}

function isOwn({ name }: Ruleset): boolean {
  return name.split(" ")[0] === GATE_NAME;
}

/** The gate's name is left free for `protect`. */
function keptName(ruleset: Ruleset): string {
  return isOwn(ruleset) ? `Kept rules ${ruleset.id}` : ruleset.name;
}

/** Whether it is more than what `protect` wrote. */
function asksMore(ruleset: Ruleset): boolean {
  if (!isOwn(ruleset)) return true;
  const asks = ([name, value]: [string, unknown]): boolean => {
    if (Array.isArray(value)) return name === "allowed_merge_methods" ? value.length < MERGE_METHODS : value.length > 0;
    return value === true || (typeof value === "number" && value > 0);
  };
  return otherRules(ruleset).some(
    ({ type, parameters }) => type !== "pull_request" || Object.entries(parameters ?? {}).some(asks),
  );
}

async function lift(connection: Connection, ruleset: Ruleset): Promise<void> {
  const { id } = ruleset;
  if (asksMore(ruleset)) await saveRuleset(connection, { name: keptName(ruleset), rules: otherRules(ruleset) }, id);
  else await rest(connection, "DELETE /rulesets/{ruleset_id}", { ruleset_id: id });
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

/** It takes out of `protect`'s rulesets only what is the gate's, and needs no answer from the gate. */
export async function planUndo(connection: Connection, scope: UndoScope): Promise<Plan> {
  const { defaultBranch, mayAdminister } = await readSettings(connection);
  const branch = (scope === "all" ? undefined : scope.branch) ?? defaultBranch;
  const [listed, rules, app] = await Promise.all([
    readGateRulesets(connection),
    isBranchPattern(branch) ? undefined : readProtection(connection, branch),
    scope !== "all" && branch === defaultBranch && unlessHidden(readStoredApp(connection), [403]),
  ]);
  const own = listed.filter(
    ({ name, source_type }) =>
      source_type === "Repository" && (scope === "all" || name === rulesetName(branch, defaultBranch)),
  );
  const here = (rules?.requirements ?? [])
    .filter(({ ruleset }) => !own.some(({ id }) => id === ruleset?.id))
    .map((rule) => `${ruleName(rule)} on ${quoted(branch)}`);
  const others = here.length === 0 && scope === "all" ? await beyondReach(connection, listed) : here;
  if (others.length > 0) {
    const message = `${GATE_NAME} is required by ${others.join(" and ")}, which this would not lift.`;
    const next =
      "lift that under Settings > Rules or Settings > Branches, or name its pattern with --branch. Then run this again.";
    return { branch, refusal: { message, next } };
  }
  if (own.length === 0) {
    const message = `No rule requires ${GATE_NAME} on ${quoted(branch)}.`;
    return { branch, mayAdminister, steps: [{ name: "rule", state: "unchanged", message }] };
  }
  const step = {
    name: "rule",
    state: "needed" as const,
    heading: "Lift the gate",
    details: [
      ...own.map((ruleset) =>
        asksMore(ruleset)
          ? `take ${GATE_NAME} out of the ruleset ${quoted(ruleset.name)}, and keep its other rules as ${quoted(keptName(ruleset))}`
          : `delete the ruleset ${quoted(ruleset.name)}`,
      ),
      ...(app ? [`let whoever can then change ${quoted(branch)} read the App's key, so replace that afterwards`] : []),
    ],
    message: "The gate is lifted. `ordergate protect` puts it back.",
    async apply() {
      for (const ruleset of own) await lift(connection, ruleset);
    },
  };
  return { branch, mayAdminister, steps: [step] };
}
