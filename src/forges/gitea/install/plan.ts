import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { isBranchPattern, noSuchBranch, type Plan, type Steps } from "../../../model/plan.ts";
import type { ProtectRequest, UndoScope } from "../../../platform/protection.ts";
import { call, type Connection, readPage, unless } from "../client.ts";
import { GATE_NAME, gateOf, labelOf, MERGE_LABEL, pin, pinned } from "../rule-pins.ts";
import { findBypasser, planAccess, readAsAdmin } from "./access.ts";
import { planLabel } from "./label.ts";
import {
  covers,
  demandsOf,
  fits,
  listRules,
  mayMerge,
  mayPush,
  readRules,
  Rights,
  type Rule,
  ruleNameFor,
  type Rules,
  unique,
} from "./rules.ts";
import { planTag, releaseTag } from "./tag.ts";
import { planWebhook } from "./webhook.ts";

/** It starts the name of a rule's copy, from which `--undo` restores it. With a space in it, that matches no branch. */
const COPY = "Before ordergate: ";

/** What a rule pins. */
interface Pins {
  gate: Login;
  /** Its id is known once it exists. */
  label: { id?: number };
  /** Those that the gate may merge into. */
  branches: string[];
  /** Who may push. */
  bypass: Login[];
}

/** A pattern's rule names the branches that match when it gains the gate. Any later one may be a writer's, renamed to match. */
async function branchesFor(connection: Connection, branch: string, { own }: Rules): Promise<string[]> {
  if (!isBranchPattern(branch)) return [branch];
  if (gateOf(own)) return pinned("branch", own);
  const { items } = await readPage(
    z.object({ ref: z.string() }),
    call(connection, "GET", "/git/refs/{ref}", { ref: "heads" }),
  );
  return items.flatMap(({ ref }) => /^refs\/heads\/(.+)/.exec(ref)?.[1] ?? []).filter((name) => covers(branch, name));
}

/** The name of the copy that a rule has, or is to get as it was there before the gate. */
function copyOf({ all, own }: Rules): string | undefined {
  const [kept] = pinned("kept", own);
  if (kept !== undefined || !own || gateOf(own)) return kept;
  // A rule that was renamed with its branch goes on using the copy of its old name.
  const taken = all.flatMap((rule) => pinned("kept", rule));
  let name = COPY + own.rule_name;
  while (taken.includes(name)) name += " again";
  return name;
}

function gateRule(rules: Rules, { gate, label, branches, bypass }: Pins): Partial<Rule> {
  const { inForce, own } = rules;
  const demands = demandsOf(inForce, own);
  const copy = copyOf(rules);
  return {
    ...demands,
    // To Gitea a new rule's priority of 0 means last.
    ...(inForce && inForce !== own && { priority: inForce.priority - 1 || -1 }),
    enable_push: bypass.length > 0,
    ...(bypass.length > 0 && {
      enable_push_whitelist: true,
      push_whitelist_usernames: bypass,
      push_whitelist_teams: [],
      push_whitelist_deploy_keys: false,
    }),
    enable_force_push: false,
    unprotected_file_patterns: "",
    enable_merge_whitelist: true,
    merge_whitelist_usernames: [gate],
    merge_whitelist_teams: [],
    block_admin_merge_override: true,
    enable_status_check: true,
    status_check_contexts: [
      GATE_NAME,
      pin("gate", gate),
      pin("label", label.id ?? 0),
      ...branches.map((name) => pin("branch", name)),
      ...bypass.map((login) => pin("bypass", login)),
      ...(copy ? [pin("kept", copy)] : []),
      ...demands.status_check_contexts,
    ],
  };
}

function planRule(connection: Connection, branch: string, rules: Rules, pins: Pins): Steps[string] {
  const { all, inForce, own } = rules;
  const { gate, bypass, branches } = pins;
  const [name, where] = [ruleNameFor(branch), quoted(branch)];
  if (fits(own, gateRule(rules, pins)))
    return { state: "unchanged", message: `Only ${gate} can merge into ${where} already.` };
  const narrower = all.filter(
    (rule) => rule !== own && !gateOf(rule) && !rule.rule_name.startsWith(COPY) && covers(name, rule.rule_name),
  );
  const others = inForce?.enable_merge_whitelist ? mayMerge(inForce).filter((one) => one !== gate) : [];
  const copy = copyOf(rules);
  const needsCopy = copy && pinned("kept", own).length === 0;
  return {
    heading: `${own ? "Change" : "Create"} the protection rule of ${where}`,
    details: [
      bypass.length > 0
        ? `take pushes only from ${bypass.join(", ")}`
        : "take no pushes, from admins or deploy keys either, and of no file",
      isBranchPattern(branch) &&
        `let the gate merge into ${branches.map(quoted).join(", ") || "none yet"}, and into a later branch once you protect it by name`,
      ...narrower.map(
        ({ rule_name }) => `leave the rule ${quoted(rule_name)} as it is, without the gate: protect that too`,
      ),
      `let only ${gate} merge, which it does when ordergate passes and someone who can push has set ${MERGE_LABEL}`,
      others.length > 0 && `take ${others.join(", ")} off the merge allowlist`,
      inForce && inForce !== own && `put it before the rule ${quoted(inForce.rule_name)}, and ask all that this asks`,
      own && "keep its approvals, other checks and protected files",
      needsCopy && `keep who may push and merge today in the rule ${quoted(copy)}, for --undo`,
    ],
    message: `Only ${gate} can now merge into ${where}.`,
    async apply() {
      const create = (body: Partial<Rule>): Promise<unknown> =>
        call(connection, "POST", "/branch_protections", { body });
      if (needsCopy) {
        // One of that name is left where an admin has deleted the gate's rule by hand.
        await unless(["missing"], call(connection, "DELETE", "/branch_protections/{name}", { name: copy }));
        await create({ ...Rights.parse(own), priority: own?.priority, rule_name: copy });
      }
      const body = gateRule(rules, pins);
      await (own
        ? call(connection, "PATCH", "/branch_protections/{name}", { name, body })
        : create({ ...body, rule_name: name }));
      // Gitea drops, without a word, what it won't take.
      if (fits((await readRules(connection, branch)).inForce, body)) return;
      throw new Failure(
        `The rule that Gitea applies to ${where} is not the one that was saved.`,
        "run `ordergate doctor`.",
      );
    },
  };
}

/** What lets the gate hear and answer. Every branch has the same gate and label, so any of the `rules` may name them. */
export async function planConnection(
  connection: Connection,
  request: ProtectRequest,
  rules: (Rule | undefined)[],
): Promise<Pick<Pins, "gate" | "label"> & { steps: Steps }> {
  const gated = rules.find((rule) => gateOf(rule));
  const [{ gate, access }, label, webhook] = await Promise.all([
    planAccess(connection, request.gateUser ?? gateOf(gated)),
    planLabel(connection, labelOf(gated)),
    planWebhook(connection, request),
  ]);
  return { gate, label, steps: { access, label: label.change, webhook } };
}

export async function planProtection(connection: Connection, request: ProtectRequest): Promise<Plan> {
  if (request.app !== undefined) throw new Failure("Gitea has no Apps.", "name the gate's account with --gate-user.");
  const { default_branch: usual, empty } = await readAsAdmin(connection);
  if (empty) throw noSuchBranch(usual);
  const { branch = usual } = request;
  const rules = await readRules(connection, branch);
  const typed = request.bypass ?? pinned("bypass", rules.own ?? rules.inForce);
  const [{ gate, label, steps }, branches, bypass] = await Promise.all([
    planConnection(connection, request, [rules.own, ...rules.all]),
    branchesFor(connection, branch, rules),
    Promise.all(typed.map((account) => findBypasser(connection, account))).then(unique),
  ]);
  const tag = await planTag(connection, branch, unique([gate, ...bypass]));
  return {
    branch,
    steps: { ...steps, tag, rule: planRule(connection, branch, rules, { gate, label, branches, bypass }) },
  };
}

/** The rights under a rule that has no earlier ones to go back to. */
const WRITERS_MERGE = { enable_push: false, enable_merge_whitelist: false, block_admin_merge_override: false };

interface Lift {
  rule: Rule;
  /** Of the rule as it was before the gate. */
  copy?: Rule;
  /** What it becomes. Absent where `protect` made it, and the rule behind it asks as much. */
  lifted?: Rule;
}

/** A gated rule's copy, the rule behind it, and whichever rule has the rights from before the gate. */
function originsOf(rule: Rule, all: Rule[]): { copy?: Rule; behind?: Rule; before?: Rule } {
  const others = all.filter((other) => other !== rule);
  const copy = others.find(({ rule_name }) => pinned("kept", rule).includes(rule_name));
  const behind = others.find(({ rule_name }) => covers(rule_name, rule.rule_name));
  return { copy, behind, before: copy ?? (behind && gateOf(behind) ? originsOf(behind, others).before : behind) };
}

function planLift(rule: Rule, all: Rule[]): Lift {
  const { copy, behind, before } = originsOf(rule, all);
  const isMade = pinned("kept", rule).length === 0;
  if (isMade && !gateOf(behind) && fits(demandsOf(behind), demandsOf(behind, rule))) return { rule };
  const checks = demandsOf(rule).status_check_contexts;
  const lifted = {
    ...rule,
    ...(before ? Rights.parse(before) : WRITERS_MERGE),
    priority: (copy ?? rule).priority,
    enable_status_check: checks.length > 0,
    status_check_contexts: checks,
  };
  return { rule, copy, lifted };
}

function describeLift({ rule, lifted }: Lift): string {
  const name = quoted(rule.rule_name);
  if (!lifted) return `delete the rule ${name}, which \`ordergate protect\` made`;
  const [mergers, pushers] = [mayMerge(lifted), mayPush(lifted)].map((who) => who.join(", ") || "nobody");
  return `let ${mergers} merge and ${pushers} push under the rule ${name}, and keep all else that it asks`;
}

async function lift(connection: Connection, { rule, copy, lifted }: Lift): Promise<void> {
  const path = "/branch_protections/{name}";
  if (lifted) await call(connection, "PATCH", path, { name: rule.rule_name, body: lifted });
  const spent = lifted ? copy : rule;
  if (spent) await call(connection, "DELETE", path, { name: spent.rule_name });
  await releaseTag(connection, rule.rule_name, gateOf(rule));
}

export async function planUndo(connection: Connection, { branch: named, all }: UndoScope): Promise<Plan> {
  const { default_branch: usual } = await readAsAdmin(connection);
  const branch = named ?? usual;
  let rules = await listRules(connection);
  const gated = rules.filter((rule) => gateOf(rule));
  const lifts: Lift[] = [];
  // The last goes first, since what becomes of a rule depends on those behind it.
  for (const rule of gated.filter(({ rule_name }) => all ?? rule_name === ruleNameFor(branch)).toReversed()) {
    const planned = planLift(rule, rules);
    rules = rules.flatMap((other) => (other === rule ? (planned.lifted ?? []) : other));
    lifts.push(planned);
  }
  if (lifts.length === 0) {
    const others = gated.map(({ rule_name }) => quoted(rule_name)).join(", ");
    const message = `No rule named ${quoted(branch)} requires the gate.${others && ` These do: ${others}.`}`;
    return { branch, steps: { rule: { state: "unchanged", message } } };
  }
  const rule = {
    heading: "Lift the gate",
    details: lifts.map(describeLift),
    message: `The gate is lifted. \`ordergate protect --gate-user ${gateOf(lifts[0]?.rule)}\` puts it back.`,
    async apply() {
      for (const planned of lifts) await lift(connection, planned);
    },
  };
  return { branch, steps: { rule } };
}
