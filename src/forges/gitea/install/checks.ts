import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import { type Check, type Diagnosis, failed, ok, unknown, warning } from "../../../model/diagnosis.ts";
import type { Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import { noSuchBranch } from "../../../model/plan.ts";
import { listedTeams, type Policy } from "../../../model/policy.ts";
import type { Protection } from "../../../platform/protection.ts";
import { call, read } from "../client.ts";
import type { Reader } from "../facts/reader.ts";
import {
  readBranch,
  readGateAccount,
  readLogin,
  readRepository,
  type BranchReply,
  type RepositoryReply,
} from "../facts/replies.ts";
import { readResults } from "../facts/results.ts";
import { GATE_NAME, gateOf, isGated, labelOf, pinned } from "../rule-pins.ts";
import { readAdmins } from "./access.ts";
import { checkLabel } from "./label.ts";
import { mayMerge, mayPush, readRules, requiredChecks, type Rule, type Rules } from "./rules.ts";
import { checkTag } from "./tag.ts";
import { checkWebhook } from "./webhook.ts";

const PROTECT = "run `ordergate protect`.";
const FIRST_PROTECT = "run `ordergate protect --gate-user LOGIN --webhook-url URL`.";
const RECENT_PULLS = 10;

const Pulls = z.array(z.object({ state: z.string(), head: z.object({ sha: z.string() }) }));

/** What the token could see of a branch's protection. */
interface Examination extends Pick<Reader, "connection" | "accounts"> {
  repository: RepositoryReply;
  branch: BranchReply;
  /** The account that the rule in force names as the gate. */
  gate?: Login;
  viewer: Login;
  /** Absent unless the token is an admin's. */
  rules?: Promise<Rules>;
}

async function* checkReporting({ connection }: Examination, gate: Login): Check {
  const query = { state: "all", sort: "recentupdate", limit: RECENT_PULLS } as const;
  const pulls = await read(Pulls, call(connection, "GET", "/pulls", { query }));
  const results = await Promise.all(
    pulls.filter(({ head }) => head.sha).map(({ head }) => readResults(connection, head.sha, gate)),
  );
  if (results.some((list) => list?.length)) return yield ok(`ordergate reports as a commit status, from ${gate}.`);
  const next = "start `ordergate serve` with that account's token, and look at the webhook's recent deliveries.";
  yield pulls.some(({ state }) => state === "open")
    ? failed(`${gate} has not reported on any of the last ${RECENT_PULLS} pull requests.`, next)
    : warning("No pull request shows yet that the gate reports.", "open one, and run this again.");
}

function diagnoseRule({ branch, gate }: Examination, { inForce, own }: Partial<Rules> = {}): Diagnosis {
  const where = quoted(branch.name);
  const rule = inForce ? `the rule ${quoted(inForce.rule_name)}` : "its rule";
  if (!branch.protected)
    return failed(`No rule protects ${where}, so anyone with write access can push to it.`, FIRST_PROTECT);
  if (gate && !isGated(branch)) {
    const next =
      "check what it holds, since a writer can rename any branch to match a rule. Then run `ordergate protect --branch` with its name.";
    return failed(`On ${where}, ${rule} does not name this branch, so the gate merges nothing.`, next);
  }
  if (gate && requiredChecks(branch).includes(GATE_NAME)) return ok(`ordergate is required on ${where} by ${rule}.`);
  return own && own !== inForce
    ? failed(
        `The rule of ${where} has no effect: ${rule} comes earlier, and only the first that matches applies.`,
        PROTECT,
      )
    : failed(`On ${where}, ${rule} does not require ordergate and name the gate's account.`, FIRST_PROTECT);
}

async function* checkRequired(seen: Examination): Check {
  yield diagnoseRule(seen, await seen.rules?.catch(() => undefined));
  // Whoever can push to the default branch decides what may merge anywhere.
  const name = seen.repository.default_branch;
  if (name === seen.branch.name || (await readGateAccount(seen.connection, name))) return;
  yield failed(
    `The policy is read from ${quoted(name)}, which the gate does not hold.`,
    "run `ordergate protect` for that branch too.",
  );
}

/** Absent unless the token is an admin's. */
async function ruleInForce({ rules }: Examination): Promise<Rule | undefined> {
  const { inForce } = (await rules) ?? {};
  if (rules && !inForce) throw new Error("The rules changed while they were read.");
  return inForce;
}

/** Anyone who can push can post the status, so only the merge allowlist holds a merge. */
async function* checkBypass(seen: Examination): Check {
  const { branch, gate, viewer } = seen;
  const rule = await ruleInForce(seen);
  const allowed = rule ? mayMerge(rule) : branch.user_can_merge ? [viewer] : [];
  const others = allowed.filter((one) => !sameAccount(one, gate));
  if (others.length > 0)
    yield failed(`These can merge without the gate, by posting its status: ${others.join(", ")}.`, PROTECT);
  else if (!rule) yield unknown("Only an admin can see who may merge.");
  else
    yield allowed.length > 0 ? ok(`Only ${gate} can merge.`) : failed("Nobody can merge, not even the gate.", PROTECT);
}

async function* checkPushes(seen: Examination): Check {
  const rule = await ruleInForce(seen);
  const open = (who: string[]): Diagnosis =>
    failed(
      `These can push${rule?.enable_force_push ? ", or force-push," : ""} straight to the branch: ${who.join(", ")}.`,
      PROTECT,
    );
  if (!rule)
    return yield seen.branch.user_can_push ? open([seen.viewer]) : unknown("Only an admin can see who may push.");
  const [pushers, files] = [mayPush(rule), rule.unprotected_file_patterns.trim()];
  if (pushers.length > 0) {
    yield !rule.enable_force_push && pushers.every((one) => pinned("bypass", rule).includes(one))
      ? warning(
          `These can bypass the gate by pushing: ${pushers.join(", ")}.`,
          "see that no agent acts as one of them.",
        )
      : open(pushers);
  } else if (rule.enable_force_push) yield warning("Force-pushes are on, for whoever may come to push.", PROTECT);
  else if (!files) yield ok("Nobody can push to the branch.");
  if (files)
    yield failed(`Anyone with write access can push changes to ${quoted(files)} straight to the branch.`, PROTECT);
}

async function* checkAdmins({ connection, gate }: Examination): Check {
  const admins = await readAdmins(connection);
  yield ok(`These could change the rule, so no agent may act as one: ${[...admins, "any site admin"].join(", ")}.`);
  if (admins.some((login) => sameAccount(login, gate))) {
    yield warning(
      `The gate's account, ${gate}, is among them.`,
      "give the gate an account of its own, with write access only.",
    );
  }
}

async function* checkAccess({ accounts }: Examination, gate: Login): Check {
  const canPush = await accounts.canPush(gate);
  if (canPush === true) yield ok(`${gate} has write access.`);
  else if (canPush) yield unknown(`The token can't see whether ${gate} has write access.`);
  else yield failed(`The gate's account, ${gate}, has no write access.`, PROTECT);
}

function* checkMerging({ repository }: Examination): Check {
  const next = "turn that on under Settings > Repository > Advanced Settings.";
  if (!repository.has_pull_requests) yield failed("Pull requests are switched off.", next);
  else if (!repository.allow_merge_commits && !repository.allow_squash_merge) {
    yield failed("The gate merges by a merge commit or a squash, and neither is allowed.", next);
  }
}

/** Only a team's members and its organisation's owners can list it. */
async function* checkTeams({ accounts, viewer }: Examination, gate: Login, policy?: Policy): Check {
  const named = policy ? listedTeams(policy) : [];
  const asGate = sameAccount(viewer, gate);
  for (const team of new Set([...(await accounts.readingTeams()), ...named])) {
    const reason = named.includes(team) ? "which the policy names" : "without which it can't tell who can push";
    const [members, isOwner] = await Promise.all([
      accounts.members(team),
      accounts.ownsOrganisation(gate, team.replace(/\/.*/, "")),
    ]);
    if (isOwner || (members && (asGate || members.some((login) => sameAccount(login, gate))))) {
      yield ok(`${gate} can list the team ${team}.`);
    } else if (members || asGate)
      yield failed(`${gate} can't list the team ${team}, ${reason}.`, `add ${gate} to that team.`);
    else {
      const next = "run this with the token of the gate, of a member, or of an owner of the organisation.";
      yield unknown(`The token can't see whether ${gate} can list the team ${team}, ${reason}.`, next);
    }
  }
}

export async function examine(
  { connection, accounts }: Reader,
  named?: string,
  policy?: Policy,
): ReturnType<Protection["examine"]> {
  const [repository, viewer] = await Promise.all([readRepository(connection), readLogin(connection)]);
  const name = named ?? repository.default_branch;
  const isAdmin = repository.permissions.admin;
  const rules = isAdmin ? readRules(connection, name) : undefined;
  const [branch] = await Promise.all([readBranch(connection, name), rules?.catch(() => undefined)]);
  if (!branch) throw noSuchBranch(name);
  const gate = gateOf(branch);
  const seen = { connection, accounts, repository, branch, gate, viewer, rules };
  const checks = {
    reporting: gate ? checkReporting(seen, gate) : [],
    required: checkRequired(seen),
    bypass: branch.protected ? checkBypass(seen) : [],
    pushes: branch.protected ? checkPushes(seen) : [],
    tag: gate ? checkTag(connection, name, isAdmin) : [],
    admins: isAdmin ? checkAdmins(seen) : [unknown("Only an admin can see who could change the rule.")],
    access: gate ? checkAccess(seen, gate) : [],
    label: gate ? checkLabel(connection, labelOf(branch)) : [],
    webhook: isAdmin ? checkWebhook(connection) : [unknown("Only an admin can see the webhooks.")],
    merging: checkMerging(seen),
    teams: gate ? checkTeams(seen, gate, policy) : [],
  };
  return { branch: branch.name, checks };
}
