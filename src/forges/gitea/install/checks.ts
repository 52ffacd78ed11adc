import { sameAccount } from "../../../gate/accounts.ts";
import { type Diagnosis, failed, given, ok, unknown, warning } from "../../../model/diagnosis.ts";
import type { Fact, Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import { GATE_NAME, isGated } from "../rule-pins.ts";
import { MERGE_LABEL, pinnedLabel } from "../merges/label.ts";
import { isMergeLabel, type Label } from "./labels.ts";
import {
  bypassersOf,
  mayMerge,
  mayPush,
  requiredChecks,
  type Branch,
  type Repository,
  type Rule,
  type Rules,
} from "./rules.ts";
import { faultsOf, shownUrl, type Hook } from "./webhook.ts";

const PROTECT = "run `ordergate protect`.";
const FIRST_PROTECT = "run `ordergate protect --gate-user LOGIN --webhook-url URL`.";

/** What the token could see of a branch's protection. */
export interface Examination {
  repository: Repository;
  branch: Branch;
  /** The account that the rule in force names as the gate. */
  gate?: Login;
  viewer: Login;
  labels: Fact<Label[]>;
  /** Absent unless the token is an admin's. */
  asAdmin?: { rules: Fact<Rules>; hooks: Fact<Hook[]>; admins: Fact<Login[]> };
}

export function checkRequired({ branch, gate, asAdmin }: Examination): Diagnosis[] {
  const where = quoted(branch.name);
  if (!branch.protected) {
    return [failed(`No rule protects ${where}, so anyone with write access can push to it.`, FIRST_PROTECT)];
  }
  const { inForce, own } = asAdmin && "known" in asAdmin.rules ? asAdmin.rules.known : {};
  const rule = inForce ? `the rule ${quoted(inForce.rule_name)}` : "its rule";
  if (gate && !isGated(branch)) {
    const next =
      "check what it holds, since a writer can rename any branch to match a rule. Then run `ordergate protect --branch` with its name.";
    return [failed(`On ${where}, ${rule} does not name this branch, so the gate merges nothing.`, next)];
  }
  if (gate && requiredChecks(branch).includes(GATE_NAME)) return [ok(`ordergate is required on ${where} by ${rule}.`)];
  if (own && own !== inForce) {
    return [
      failed(
        `The rule of ${where} has no effect: ${rule} comes earlier, and only the first that matches applies.`,
        PROTECT,
      ),
    ];
  }
  return [failed(`On ${where}, ${rule} does not require ordergate and name the gate's account.`, FIRST_PROTECT)];
}

/** With no rule, `required` has failed already. */
function givenRule(
  { branch, asAdmin }: Examination,
  hidden: Diagnosis,
  diagnose: (rule: Rule) => Diagnosis[],
): Diagnosis[] {
  if (!branch.protected) return [];
  if (!asAdmin) return [hidden];
  return given(asAdmin.rules, ({ inForce }) =>
    inForce ? diagnose(inForce) : [unknown("The rules changed while they were read.", "try again.")],
  );
}

/** Anyone who can push can post the status, so only the merge allowlist holds a merge. */
export function checkBypass(examination: Examination): Diagnosis[] {
  const { branch, gate, viewer } = examination;
  const round = (who: string[]): Diagnosis =>
    failed(`These can merge without the gate, by posting its status: ${who.join(", ")}.`, PROTECT);
  const hidden =
    branch.user_can_merge && !sameAccount(viewer, gate)
      ? round([viewer])
      : unknown("Only an admin can see who may merge.");
  return givenRule(examination, hidden, (rule) => {
    const allowed = mayMerge(rule);
    const others = allowed.filter((one) => !sameAccount(one, gate));
    if (others.length > 0) return [round(others)];
    return [
      allowed.length > 0 ? ok(`Only ${gate} can merge.`) : failed("Nobody can merge, not even the gate.", PROTECT),
    ];
  });
}

export function checkPushes(examination: Examination): Diagnosis[] {
  const { branch, viewer } = examination;
  const round = (who: string[], verb = "push"): Diagnosis =>
    failed(`These can ${verb} straight to the branch: ${who.join(", ")}.`, PROTECT);
  const hidden = branch.user_can_push ? round([viewer]) : unknown("Only an admin can see who may push.");
  return givenRule(examination, hidden, (rule) => {
    const [pushers, files] = [mayPush(rule), rule.unprotected_file_patterns.trim()];
    const isMeant = !rule.enable_force_push && pushers.every((one) => bypassersOf(rule).includes(one));
    const found = [
      pushers.length > 0 &&
        (isMeant
          ? warning(
              `These can bypass the gate by pushing: ${pushers.join(", ")}.`,
              "see that no agent acts as one of them.",
            )
          : round(pushers, rule.enable_force_push ? "push, or force-push," : "push")),
      files !== "" &&
        failed(`Anyone with write access can push changes to ${quoted(files)} straight to the branch.`, PROTECT),
      pushers.length === 0 &&
        rule.enable_force_push &&
        warning("Force-pushes are on, for whoever may come to push.", PROTECT),
    ].filter((one) => one !== false);
    return found.length > 0 ? found : [ok("Nobody can push to the branch.")];
  });
}

export function checkAdmins({ asAdmin, gate }: Examination): Diagnosis[] {
  if (!asAdmin) return [unknown("Only an admin can see who could change the rule.")];
  return given(asAdmin.admins, (admins) => [
    ok(`These could change the rule, so no agent may act as one: ${[...admins, "any site admin"].join(", ")}.`),
    ...(admins.some((login) => sameAccount(login, gate))
      ? [
          warning(
            `The gate's account, ${gate}, is among them.`,
            "give the gate an account of its own, with write access only.",
          ),
        ]
      : []),
  ]);
}

export function checkMerging({ repository }: Examination): Diagnosis[] {
  const next = "turn that on under Settings > Repository > Advanced Settings.";
  if (!repository.has_pull_requests) return [failed("Pull requests are switched off.", next)];
  if (repository.allow_merge_commits || repository.allow_squash_merge) return [];
  return [failed("The gate merges by a merge commit or a squash, and neither is allowed.", next)];
}

export function checkLabel({ branch, gate, labels }: Examination): Diagnosis[] {
  if (!gate) return [];
  const pinned = pinnedLabel(branch.status_check_contexts);
  if (pinned === undefined) return [failed("The rule names no merge label, so nobody can ask for a merge.", PROTECT)];
  return given(labels, (all) => {
    const label = all.find(({ id }) => id === pinned);
    if (!label || !isMergeLabel(label)) {
      const fate = label ? (label.is_archived ? "archived" : `renamed to ${quoted(label.name)}`) : "deleted";
      return [failed(`The label ${MERGE_LABEL} has been ${fate}.`, PROTECT)];
    }
    return all.some((other) => other !== label && isMergeLabel(other))
      ? [
          warning(
            `Several labels are named ${MERGE_LABEL}, and the gate heeds only one.`,
            `delete all but the one with id ${pinned}.`,
          ),
        ]
      : [ok(`${MERGE_LABEL} asks the gate to merge.`)];
  });
}

export function checkWebhook({ asAdmin }: Examination): Diagnosis[] {
  if (!asAdmin) return [unknown("Only an admin can see the webhooks.")];
  return given(asAdmin.hooks, (hooks) => {
    const working = hooks.find((hook) => faultsOf(hook).length === 0);
    if (working) return [ok(`Events are sent to ${shownUrl(working.config.url)}.`)];
    if (hooks.length === 0) return [failed("No webhook of the repository leads to the gate.", FIRST_PROTECT)];
    return hooks.map((hook) =>
      failed(`The webhook to ${shownUrl(hook.config.url)} ${faultsOf(hook).join(", and ")}.`, PROTECT),
    );
  });
}
