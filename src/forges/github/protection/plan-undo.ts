import { quoted } from "../../../model/finding.ts";
import { isBranchPattern, type Plan, type UndoScope } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";
import { rest } from "../api/rest.ts";
import { GATE_NAME } from "../results/result-names.ts";
import { readProtection } from "./read-protection.ts";
import { ruleName } from "./rule-checks.ts";
import {
  gateChecksIn,
  listRulesets,
  readRuleset,
  type Rule,
  type Ruleset,
  rulesetName,
  saveRuleset,
} from "./rulesets.ts";
import { readSettings } from "./settings.ts";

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
  const asks = (value: unknown): boolean => value === true || (typeof value === "number" && value > 0);
  return otherRules(ruleset).some(
    ({ type, parameters }) => type !== "pull_request" || Object.values(parameters ?? {}).some(asks),
  );
}

async function lift(connection: Connection, ruleset: Ruleset): Promise<void> {
  const { id } = ruleset;
  if (asksMore(ruleset)) await saveRuleset(connection, { name: keptName(ruleset), rules: otherRules(ruleset) }, id);
  else await rest(connection, "DELETE /rulesets/{ruleset_id}", { ruleset_id: id });
}

/** It takes out of `protect`'s rulesets only what is the gate's, and needs no answer from the gate. */
export async function planUndo(connection: Connection, scope: UndoScope): Promise<Plan> {
  const { defaultBranch, mayAdminister } = await readSettings(connection);
  const branch = (scope === "all" ? undefined : scope.branch) ?? defaultBranch;
  const [listed, rules] = await Promise.all([
    listRulesets(connection),
    isBranchPattern(branch) ? undefined : readProtection(connection, branch),
  ]);
  const named = listed.filter(({ name }) => scope === "all" || name === rulesetName(branch, defaultBranch));
  const own = (await Promise.all(named.map(({ id }) => readRuleset(connection, id)))).filter(
    (ruleset) => gateChecksIn(ruleset.rules ?? []).length > 0,
  );
  const others = rules?.requirements.filter(({ ruleset }) => !own.some(({ id }) => id === ruleset?.id)) ?? [];
  if (others.length > 0) {
    const message = `${GATE_NAME} is required on ${quoted(branch)} by ${others.map(ruleName).join(" and ")}, which this would not lift.`;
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
    details: own.map((ruleset) =>
      asksMore(ruleset)
        ? `take ${GATE_NAME} out of the ruleset ${quoted(ruleset.name)}, and keep its other rules as ${quoted(keptName(ruleset))}`
        : `delete the ruleset ${quoted(ruleset.name)}`,
    ),
    message: "The gate is lifted. `ordergate protect` puts it back.",
    async apply() {
      for (const ruleset of own) await lift(connection, ruleset);
    },
  };
  return { branch, mayAdminister, steps: [step] };
}
