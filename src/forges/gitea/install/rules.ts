import { isDeepStrictEqual } from "node:util";
import picomatch from "picomatch";
import * as z from "zod/mini";
import { isBranchPattern, noSuchBranch } from "../../../model/plan.ts";
import { call, type Connection, read } from "../client.ts";
import { NamesReply, readBranch, type BranchReply } from "../facts/replies.ts";
import { isGateCheck } from "../rule-pins.ts";

/** The part of a rule that says who may push and merge. The gate replaces it. */
export const Rights = z.object({
  enable_push: z.boolean(),
  enable_push_whitelist: z.boolean(),
  push_whitelist_usernames: NamesReply,
  push_whitelist_teams: NamesReply,
  push_whitelist_deploy_keys: z.boolean(),
  enable_force_push: z.boolean(),
  enable_force_push_allowlist: z.boolean(),
  force_push_allowlist_usernames: NamesReply,
  force_push_allowlist_teams: NamesReply,
  force_push_allowlist_deploy_keys: z.boolean(),
  unprotected_file_patterns: z.string(),
  enable_merge_whitelist: z.boolean(),
  merge_whitelist_usernames: NamesReply,
  merge_whitelist_teams: NamesReply,
  block_admin_merge_override: z.boolean(),
});

/** A rule's switches that only ever hold more back. */
const SAFEGUARDS = {
  block_on_rejected_reviews: z.boolean(),
  block_on_official_review_requests: z.boolean(),
  block_on_outdated_branch: z.boolean(),
  dismiss_stale_approvals: z.boolean(),
  ignore_stale_approvals: z.boolean(),
  require_signed_commits: z.boolean(),
};

const Rule = z.extend(Rights, {
  ...SAFEGUARDS,
  rule_name: z.string(),
  priority: z.number(),
  enable_status_check: z.boolean(),
  status_check_contexts: NamesReply,
  required_approvals: z.number(),
  enable_approvals_whitelist: z.boolean(),
  approvals_whitelist_username: NamesReply,
  approvals_whitelist_teams: NamesReply,
  protected_file_patterns: z.string(),
});

export type Rule = z.infer<typeof Rule>;

export interface Rules {
  all: Rule[];
  /** Of the rules that match a branch, only the first applies. */
  inForce?: Rule;
  /** The one that has the branch's very name. */
  own?: Rule;
}

export const unique = (list: string[]): string[] => [...new Set(list.filter(Boolean))];

/** A rule's name is a glob. Of its special characters, git allows only braces in a branch's name. */
export function ruleNameFor(branch: string): string {
  return branch.replace(/[{}]/g, "\\$&");
}

/** Whether a rule's name takes in a branch, or every branch of a pattern. */
export function covers(ruleName: string, name: string): boolean {
  const sample = name.replaceAll("**", "\0/\0").replace(/[*?]/g, "\0");
  return ruleName === name || picomatch.isMatch(sample, ruleName, { dot: true, nonegate: true, noextglob: true });
}

/** In the order in which Gitea tries them. It needs an admin's token. */
export async function listRules(connection: Connection): Promise<Rule[]> {
  const rules = await read(z.array(Rule), call(connection, "GET", "/branch_protections"));
  return rules.sort((one, other) => one.priority - other.priority);
}

/** The rules of a branch or a pattern. */
export async function readRules(connection: Connection, name: string): Promise<Rules> {
  const [all, branch] = await Promise.all([
    listRules(connection),
    !isBranchPattern(name) && readBranch(connection, name),
  ]);
  if (branch === undefined) throw noSuchBranch(name);
  const inForce = all.find(({ rule_name }) =>
    branch ? rule_name === branch.effective_branch_protection_name : covers(rule_name, name),
  );
  return { all, inForce, own: all.find(({ rule_name }) => rule_name === ruleNameFor(name)) };
}

/** The patterns of the statuses that a merge needs. A rule that lists none needs all that are posted. */
export function requiredChecks(rule: BranchReply | Rule): string[] {
  if (!rule.enable_status_check) return [];
  return rule.status_check_contexts.length > 0 ? rule.status_check_contexts : ["*"];
}

/** All that these rules ask of a change, apart from the gate. Rules don't add up on Gitea, so one has to ask it all. */
export function demandsOf(...given: (Rule | undefined)[]): Partial<Rule> & Pick<Rule, "status_check_contexts"> {
  const rules = given.filter((rule) => rule !== undefined);
  const approvers = rules.find((rule) => rule.enable_approvals_whitelist);
  const safeguards = Object.keys(SAFEGUARDS) as (keyof typeof SAFEGUARDS)[];
  return {
    status_check_contexts: unique(rules.flatMap(requiredChecks)).filter((check) => !isGateCheck(check)),
    required_approvals: Math.max(0, ...rules.map((rule) => rule.required_approvals)),
    protected_file_patterns: unique(rules.flatMap((rule) => rule.protected_file_patterns.split(";"))).join(";"),
    ...Object.fromEntries(safeguards.map((key) => [key, rules.some((rule) => rule[key])])),
    ...(approvers && {
      enable_approvals_whitelist: true,
      approvals_whitelist_username: approvers.approvals_whitelist_username,
      approvals_whitelist_teams: approvers.approvals_whitelist_teams,
    }),
  };
}

/** Whether a rule has these settings. A list may be in any order. */
export function fits(rule: Partial<Rule> | undefined, wanted: Partial<Rule>): boolean {
  const sorted = (value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);
  return Object.entries(wanted).every(([key, value]) =>
    isDeepStrictEqual(sorted(rule?.[key as keyof Rule]), sorted(value)),
  );
}

function listed(isLimited: boolean, logins: string[], teams: string[]): string[] {
  return isLimited ? [...logins, ...teams.map((team) => `the team ${team}`)] : ["anyone with write access"];
}

export function mayMerge(rule: Rule): string[] {
  return listed(rule.enable_merge_whitelist, rule.merge_whitelist_usernames, rule.merge_whitelist_teams);
}

export function mayPush(rule: Rule): string[] {
  if (!rule.enable_push) return [];
  const keys = rule.enable_push_whitelist && rule.push_whitelist_deploy_keys ? ["deploy keys"] : [];
  return [...listed(rule.enable_push_whitelist, rule.push_whitelist_usernames, rule.push_whitelist_teams), ...keys];
}
