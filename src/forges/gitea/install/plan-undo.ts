import { quoted } from "../../../model/finding.ts";
import type { Plan, UndoScope } from "../../../platform/protection.ts";
import { inRepository, type Connection } from "../client.ts";
import { gateOf } from "../rule-pins.ts";
import { readAsAdmin } from "./plan.ts";
import { isGateCheck, listRules, requiredChecks, ruleNameFor, SAFEGUARDS, type Rule } from "./rules.ts";
import { releaseTag } from "./tags.ts";

function otherChecks(rule: Rule): string[] {
  return requiredChecks(rule).filter((pattern) => !isGateCheck(pattern));
}

function asksMore(rule: Rule): boolean {
  const { required_approvals: approvals, protected_file_patterns: files } = rule;
  return approvals > 0 || files !== "" || otherChecks(rule).length > 0 || SAFEGUARDS.some((key) => rule[key]);
}

async function lift(connection: Connection, rule: Rule): Promise<void> {
  const [path, where] = [
    "/repos/{owner}/{repo}/branch_protections/{name}",
    inRepository(connection, { name: rule.rule_name }),
  ] as const;
  const checks = otherChecks(rule);
  const body = { enable_merge_whitelist: false, enable_status_check: checks.length > 0, status_check_contexts: checks };
  await (asksMore(rule) ? connection.api.PATCH(path, { ...where, body }) : connection.api.DELETE(path, where));
  await releaseTag(connection, rule.rule_name, gateOf(rule));
}

/** It takes out of a rule only what is the gate's, and needs no answer from the gate. */
export async function planUndo(connection: Connection, scope: UndoScope): Promise<Plan> {
  const { default_branch: usual } = await readAsAdmin(connection);
  const branch = (scope === "all" ? undefined : scope.branch) ?? usual;
  const gated = (await listRules(connection)).filter((rule) => gateOf(rule));
  const rules = gated.filter(({ rule_name }) => scope === "all" || rule_name === ruleNameFor({ name: branch }));
  if (rules.length === 0) {
    const others = gated.map(({ rule_name }) => quoted(rule_name)).join(", ");
    const message = `No rule named ${quoted(branch)} requires the gate.${others && ` These do: ${others}.`}`;
    return { branch, mayAdminister: true, steps: [{ name: "rule", state: "unchanged", message }] };
  }
  const step = {
    name: "rule",
    state: "needed" as const,
    heading: "Lift the gate",
    details: rules.map((rule) =>
      asksMore(rule)
        ? `let anyone with write access merge under the rule ${quoted(rule.rule_name)}, and keep all else that it asks`
        : `delete the rule ${quoted(rule.rule_name)}`,
    ),
    message: `The gate is lifted. \`ordergate protect --gate-user ${gateOf(rules[0])}\` puts it back.`,
    async apply() {
      for (const rule of rules) await lift(connection, rule);
    },
  };
  return { branch, mayAdminister: true, steps: [step] };
}
