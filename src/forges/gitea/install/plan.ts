import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { isBranchPattern, type Plan, type ProtectRequest, type Step } from "../../../platform/protection.ts";
import { call, inRepository, readPage, type Connection } from "../client.ts";
import { GATE_NAME, gateOf, pin, pinned } from "../rule-pins.ts";
import { labelPattern, MERGE_LABEL, pinnedLabel } from "../merges/label.ts";
import { readAccess } from "./access.ts";
import { isMergeLabel, readLabels, saveLabel } from "./labels.ts";
import {
  mayMerge,
  bypassersOf,
  bypassPattern,
  covers,
  isGateCheck,
  listRules,
  readRepository,
  readRules,
  requiredChecks,
  ruleNameFor,
  SAFEGUARDS,
  type Repository,
  type Rule,
  type Rules,
} from "./rules.ts";
import { planTag } from "./tags.ts";
import { faultsOf, parseWebhookUrl, readGateHooks, replaceHooks, shownUrl } from "./webhook.ts";

/** The merge label. Its id is known once it exists. */
interface LabelSlot {
  id?: number;
}

interface Accounts {
  gate: Login;
  /** Who may push. */
  bypass: Login[];
  /** Those that the gate may merge into. */
  branches: string[];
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

const unique = (list: string[]): string[] => [...new Set(list.filter(Boolean))];

/** Rules don't add up on Gitea, so the branch's own takes over all that the one in force asks. */
function gateRule({ inForce, own }: Rules, { gate, bypass, branches }: Accounts, label: number): Partial<Rule> {
  const kept = [inForce, own].filter((rule) => rule !== undefined);
  const approvers = kept.find((rule) => rule.enable_approvals_whitelist);
  const otherChecks = kept.flatMap(requiredChecks).filter((pattern) => !isGateCheck(pattern));
  return {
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
    status_check_contexts: unique([
      GATE_NAME,
      pin("gate", gate),
      labelPattern(label),
      ...branches.map((name) => pin("branch", name)),
      ...bypass.map(bypassPattern),
      ...otherChecks,
    ]),
    required_approvals: Math.max(0, ...kept.map((rule) => rule.required_approvals)),
    protected_file_patterns: unique(kept.flatMap((rule) => rule.protected_file_patterns.split(";"))).join(";"),
    ...Object.fromEntries(SAFEGUARDS.map((key) => [key, kept.some((rule) => rule[key])])),
    ...(approvers && {
      enable_approvals_whitelist: true,
      approvals_whitelist_username: approvers.approvals_whitelist_username,
      approvals_whitelist_teams: approvers.approvals_whitelist_teams,
    }),
  };
}

function fits(rule: Rule | undefined, wanted: Partial<Rule>): boolean {
  const sorted = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);
  return Object.entries(wanted).every(([key, value]) =>
    isDeepStrictEqual(sorted(rule?.[key as keyof Rule]), sorted(value)),
  );
}

function planRule(connection: Connection, branch: string, rules: Rules, accounts: Accounts, label: LabelSlot): Step {
  const { all, inForce, own } = rules;
  const { gate, bypass, branches } = accounts;
  const [name, where] = [ruleNameFor({ name: branch }), quoted(branch)];
  const narrower = all.filter((rule) => rule !== own && !gateOf(rule) && covers(name, rule.rule_name));
  if (label.id !== undefined && fits(own, gateRule(rules, accounts, label.id))) {
    return { name: "rule", state: "unchanged", message: `Only ${gate} can merge into ${where} already.` };
  }
  const others = inForce?.enable_merge_whitelist ? mayMerge(inForce).filter((one) => one !== gate) : [];
  const details = [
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
  ].filter((line) => typeof line === "string");

  async function apply(): Promise<void> {
    const body = gateRule(rules, accounts, label.id ?? 0);
    await (own
      ? connection.api.PATCH("/repos/{owner}/{repo}/branch_protections/{name}", {
          ...inRepository(connection, { name }),
          body,
        })
      : connection.api.POST("/repos/{owner}/{repo}/branch_protections", {
          ...inRepository(connection),
          body: { ...body, rule_name: name },
        }));
    // Gitea drops, without a word, what it won't take.
    if (fits((await readRules(connection, branch)).inForce, body)) return;
    throw new Failure(
      `The rule that Gitea applies to ${where} is not the one that was saved.`,
      "run `ordergate doctor`.",
    );
  }
  const heading = `${own ? "Change" : "Create"} the protection rule of ${where}`;
  return {
    name: "rule",
    state: "needed",
    heading,
    details,
    message: `Only ${gate} can now merge into ${where}.`,
    apply,
  };
}

async function planAccess(connection: Connection, typed: string | undefined): Promise<{ gate: Login; step: Step }> {
  if (!typed) throw new Failure("The gate needs an account of its own.", "make one, and name it with --gate-user.");
  const access = await readAccess(connection, typed);
  if (!access) throw new Failure(`There is no account ${quoted(typed)}.`, "make it first, or correct --gate-user.");
  const gate = access.user.login;
  if (!["none", "read"].includes(access.permission)) return { gate, step: { name: "access", state: "unchanged" } };
  async function apply(): Promise<void> {
    await connection.api.PUT("/repos/{owner}/{repo}/collaborators/{collaborator}", {
      ...inRepository(connection, { collaborator: gate }),
      body: { permission: "write" },
    });
  }
  const [heading, details, message] = [
    "Add a collaborator",
    [`give ${gate} write access`],
    `${gate} now has write access.`,
  ];
  return { gate, step: { name: "access", state: "needed", heading, details, message, apply } };
}

async function planLabel(
  connection: Connection,
  pinned: number | undefined,
): Promise<{ label: LabelSlot; step: Step }> {
  const labels = await readLabels(connection);
  const found = labels.find(({ id }) => id === pinned) ?? labels.find(({ name }) => name === MERGE_LABEL);
  const label = { id: found?.id };
  if (found && isMergeLabel(found)) return { label, step: { name: "label", state: "unchanged" } };
  const step: Step = {
    name: "label",
    state: "needed",
    heading: found ? `Restore the label ${quoted(found.name)}` : "Create a label",
    details: [`name it ${MERGE_LABEL}`],
    message: `The label ${MERGE_LABEL} now asks the gate to merge.`,
    async apply() {
      label.id = await saveLabel(connection, found?.id);
    },
  };
  return { label, step };
}

async function planWebhook(connection: Connection, { webhookUrl, webhookSecret }: ProtectRequest): Promise<Step> {
  const given = webhookUrl === undefined ? undefined : parseWebhookUrl(webhookUrl);
  const hooks = await readGateHooks(connection, given);
  const [hook, second] = hooks;
  const url = given ?? hook?.config.url;
  if (!url)
    throw new Failure("No webhook leads to the gate yet.", "give the address of `ordergate serve` with --webhook-url.");
  const secret = webhookSecret?.trim() ? webhookSecret : undefined;
  const works = hook?.config.url === url && !second && faultsOf(hook).length === 0;
  // Gitea never shows a hook's secret, so the only way to know that it is this one is to make the hook again.
  if (works && !secret) return { name: "webhook", state: "unchanged" };
  if (!secret) {
    throw new Failure(
      "WEBHOOK_SECRET is not set, so the gate would refuse the webhook's deliveries.",
      "set it as it is for `ordergate serve`.",
    );
  }
  return {
    name: "webhook",
    state: "needed",
    heading: `${hook ? "Replace" : "Create"} the webhook`,
    details: [
      `send pull requests, pushes and statuses to ${shownUrl(url)}, signed with WEBHOOK_SECRET`,
      ...hooks.map(({ config }) => `delete the one to ${shownUrl(config.url)}`),
    ],
    message: "The webhook is set. Gitea reaches a private address only if its [webhook] ALLOWED_HOST_LIST has it.",
    apply: () => replaceHooks(connection, hooks, url, secret),
  };
}

export async function readAsAdmin(connection: Connection): Promise<Repository> {
  const repository = await readRepository(connection);
  if (repository.permissions.admin) return repository;
  throw new Failure("Only an admin of the repository can read or change its rules.", "use an admin's token.");
}

/** What lets the gate hear and answer. What was given on an earlier run can be left out. */
export async function planConnection(
  connection: Connection,
  request: ProtectRequest,
  rules?: Rules,
): Promise<{ gate: Login; label: LabelSlot; steps: Step[] }> {
  // Every branch has the same gate and label, so any rule may name them.
  const pins = [rules?.own ?? [], rules?.all ?? (await listRules(connection))]
    .flat()
    .flatMap((rule) => rule.status_check_contexts);
  const [{ gate, step: access }, { label, step: labelling }, webhook] = await Promise.all([
    planAccess(connection, request.gateUser?.trim().replace(/^@/, "") ?? gateOf({ status_check_contexts: pins })),
    planLabel(connection, pinnedLabel(pins)),
    planWebhook(connection, request),
  ]);
  return { gate, label, steps: [access, labelling, webhook] };
}

/** Gitea drops from an allowlist, without a word, an account that can't write. */
async function findBypasser(connection: Connection, typed: string): Promise<Login> {
  const access = typed.includes("/") ? undefined : await readAccess(connection, typed.replace(/^@/, ""));
  if (access && !["none", "read"].includes(access.permission)) return access.user.login;
  throw new Failure(`${quoted(typed)} is no account with write access.`, "give it that first, or correct --bypass.");
}

export async function planProtection(connection: Connection, request: ProtectRequest): Promise<Plan> {
  if (request.app !== undefined) throw new Failure("Gitea has no Apps.", "name the gate's account with --gate-user.");
  const { default_branch: usual } = await readAsAdmin(connection);
  const { branch = usual } = request;
  const rules = await readRules(connection, branch);
  const [{ gate, label, steps }, bypass] = await Promise.all([
    planConnection(connection, request, rules),
    Promise.all(
      (request.bypass ?? bypassersOf(rules.own ?? rules.inForce)).map((typed) => findBypasser(connection, typed)),
    ),
  ]);
  const rule = planRule(
    connection,
    branch,
    rules,
    { gate, bypass: unique(bypass), branches: await branchesFor(connection, branch, rules) },
    label,
  );
  return {
    branch,
    mayAdminister: true,
    steps: [...steps, await planTag(connection, branch, unique([gate, ...bypass])), rule],
  };
}
