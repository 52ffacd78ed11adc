import picomatch from "picomatch";
import * as z from "zod/mini";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { inRepository, read, unless, type Connection } from "../client.ts";
import { isBranchPattern } from "../../../platform/protection.ts";
import { GATE_NAME, gateOf } from "../rule-pins.ts";
import { pinnedBranch } from "../merges/branch.ts";
import { pinnedLabel } from "../merges/label.ts";

const Names = z.pipe(
  z.nullable(z.array(z.string())),
  z.transform((names) => names ?? []),
);

const Repository = z.object({
  default_branch: z.string(),
  empty: z.boolean(),
  permissions: z.object({ admin: z.boolean() }),
  has_pull_requests: z.boolean(),
  allow_merge_commits: z.boolean(),
  allow_squash_merge: z.boolean(),
});

/** What anyone who can read a branch sees of the rule in force. Only admins are told its name. */
const Branch = z.object({
  name: z.string(),
  protected: z.boolean(),
  effective_branch_protection_name: z.string(),
  enable_status_check: z.boolean(),
  status_check_contexts: Names,
  user_can_push: z.boolean(),
  user_can_merge: z.boolean(),
});

/** A rule's switches that only ever hold more back. */
export const SAFEGUARDS = [
  "block_on_rejected_reviews",
  "block_on_official_review_requests",
  "block_on_outdated_branch",
  "dismiss_stale_approvals",
  "ignore_stale_approvals",
  "require_signed_commits",
] as const;

const Rule = z.object({
  rule_name: z.string(),
  priority: z.number(),
  enable_push: z.boolean(),
  enable_push_whitelist: z.boolean(),
  push_whitelist_usernames: Names,
  push_whitelist_teams: Names,
  push_whitelist_deploy_keys: z.boolean(),
  enable_force_push: z.boolean(),
  unprotected_file_patterns: z.string(),
  enable_merge_whitelist: z.boolean(),
  merge_whitelist_usernames: Names,
  merge_whitelist_teams: Names,
  block_admin_merge_override: z.boolean(),
  enable_status_check: z.boolean(),
  status_check_contexts: Names,
  required_approvals: z.number(),
  enable_approvals_whitelist: z.boolean(),
  approvals_whitelist_username: Names,
  approvals_whitelist_teams: Names,
  protected_file_patterns: z.string(),
  ...(Object.fromEntries(SAFEGUARDS.map((key) => [key, z.boolean()])) as Record<
    (typeof SAFEGUARDS)[number],
    z.ZodMiniBoolean
  >),
});

export type Repository = z.infer<typeof Repository>;
export type Branch = z.infer<typeof Branch>;
export type Rule = z.infer<typeof Rule>;

export interface Rules {
  all: Rule[];
  /** Of the rules that match a branch, only the first applies. */
  inForce?: Rule;
  /** The one that has the branch's very name. */
  own?: Rule;
}

export function readRepository(connection: Connection): Promise<Repository> {
  return read(Repository, connection.api.GET("/repos/{owner}/{repo}", inRepository(connection)));
}

export async function readBranch(connection: Connection, branch: string): Promise<Branch> {
  const call = connection.api.GET("/repos/{owner}/{repo}/branches/{branch}", inRepository(connection, { branch }));
  const found = await unless(["missing"], read(Branch, call));
  if (found) return found;
  throw new Failure(`There is no branch ${quoted(branch)}.`, "push it first, or name another.");
}

/** A rule's name is a glob. Of its special characters, git allows only braces in a branch's name. */
export function ruleNameFor({ name }: Pick<Branch, "name">): string {
  return name.replace(/[{}]/g, "\\$&");
}

/** In the order in which Gitea tries them. It needs an admin's token. */
export async function listRules(connection: Connection): Promise<Rule[]> {
  const call = connection.api.GET("/repos/{owner}/{repo}/branch_protections", inRepository(connection));
  return (await read(z.array(Rule), call)).sort((one, other) => one.priority - other.priority);
}

/** Whether a rule's name takes in a branch, or every branch of a pattern. */
export function covers(ruleName: string, name: string): boolean {
  const sample = name.replaceAll("**", "\0/\0").replace(/[*?]/g, "\0");
  return ruleName === name || picomatch.isMatch(sample, ruleName, { dot: true, nonegate: true, noextglob: true });
}

/** The rules of a branch or a pattern. It needs an admin's token. */
export async function readRules(connection: Connection, branch: Branch | string): Promise<Rules> {
  const name = typeof branch === "string" ? branch : branch.name;
  const [all, found] = await Promise.all([
    listRules(connection),
    typeof branch !== "string" ? branch : isBranchPattern(name) ? undefined : readBranch(connection, name),
  ]);
  const inForce = all.find(({ rule_name }) =>
    found ? rule_name === found.effective_branch_protection_name : covers(rule_name, name),
  );
  return { all, inForce, own: all.find(({ rule_name }) => rule_name === ruleNameFor({ name })) };
}

/** A required check that the gate's status satisfies, and that tells `doctor` who was meant to push. */
export function bypassPattern(login: string): string {
  return `{${GATE_NAME},bypass-${login}}`;
}

export function bypassersOf(rule: Pick<Rule, "status_check_contexts"> | undefined): string[] {
  return rule?.status_check_contexts.flatMap((glob) => /^\{ordergate,bypass-([\w.-]+)\}$/.exec(glob)?.[1] ?? []) ?? [];
}

/** The check itself, and the patterns that name the gate's account, its label, its branch and who may bypass it. */
export function isGateCheck(pattern: string): boolean {
  const rule = { status_check_contexts: [pattern] };
  return (
    pattern === GATE_NAME ||
    (gateOf(rule) ?? pinnedLabel([pattern]) ?? pinnedBranch([pattern]) ?? bypassersOf(rule)[0]) !== undefined
  );
}

/** The patterns of the statuses that a merge needs. A rule that lists none needs all that are posted. */
export function requiredChecks(rule: Branch | Rule | undefined): string[] {
  if (!rule?.enable_status_check) return [];
  return rule.status_check_contexts.length > 0 ? rule.status_check_contexts : ["*"];
}

function listed(logins: string[], teams: string[]): string[] {
  return [...logins, ...teams.map((team) => `the team ${team}`)];
}

const WRITERS = "anyone with write access";

export function mayMerge(rule: Rule): string[] {
  return rule.enable_merge_whitelist ? listed(rule.merge_whitelist_usernames, rule.merge_whitelist_teams) : [WRITERS];
}

export function mayPush(rule: Rule): string[] {
  if (!rule.enable_push) return [];
  if (!rule.enable_push_whitelist) return [WRITERS];
  const keys = rule.push_whitelist_deploy_keys ? ["deploy keys"] : [];
  return [...listed(rule.push_whitelist_usernames, rule.push_whitelist_teams), ...keys];
}
