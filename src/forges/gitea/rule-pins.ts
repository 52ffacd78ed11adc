import { unescape } from "node:querystring";
import type { Login } from "../../model/facts.ts";

/** The context of the gate's status. */
export const GATE_NAME = "ordergate";

export const MERGE_LABEL = "ordergate:merge";

/**
 * A branch's rule pins the gate's account, the id of its label, the branches that it is for, and who may push. Each pin is
 * a required check, as a glob that the gate's status satisfies. Only admins can set those, and, unlike the allowlists,
 * everyone who can read the branch sees them.
 */
const PREFIXES = { gate: "@", label: "label-", branch: "branch-", bypass: "bypass-", kept: "kept-" };

type Pin = keyof typeof PREFIXES;

/** A rule, or a branch with the rule in force. */
interface Ruled {
  status_check_contexts?: string[] | null;
}

export function pin(kind: Pin, value: string | number): string {
  return `{${GATE_NAME},${PREFIXES[kind]}${encodeURIComponent(value)}}`;
}

export function pinned(kind: Pin, rule: Ruled | undefined): string[] {
  const pattern = RegExp(`^\\{${GATE_NAME},${PREFIXES[kind]}([^,{}]+)\\}$`);
  return (rule?.status_check_contexts ?? [])
    .flatMap((check) => pattern.exec(check)?.[1] ?? [])
    .map((value) => unescape(value));
}

/** The check itself, or a pin. */
export function isGateCheck(check: string): boolean {
  return check === GATE_NAME || Object.values(PREFIXES).some((prefix) => check.startsWith(`{${GATE_NAME},${prefix}`));
}

export function gateOf(rule: Ruled | undefined): Login | undefined {
  return pinned("gate", rule)[0];
}

/** Writers can give any label the merge label's name, so it goes by its id. */
export function labelOf(rule: Ruled | undefined): number | undefined {
  return pinned("label", rule).map(Number)[0];
}

/**
 * Whether the rule in force names the gate and this very branch. That a rule matches says nothing of what the branch holds:
 * a writer can rename any branch to `release/9` under `release/*`, or to `MAIN` under `main`.
 */
export function isGated(branch: (Ruled & { name: string }) | undefined): boolean {
  return branch !== undefined && gateOf(branch) !== undefined && pinned("branch", branch).includes(branch.name);
}
