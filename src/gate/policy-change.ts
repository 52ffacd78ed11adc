import { POLICY_PATH } from "../model/policy.ts";
import { readPolicyFile } from "../policy/read-policy-file.ts";
import { listsEveryChange, touches } from "./changes.ts";
import type { PolicyFacts } from "../model/facts.ts";
import type { Finding } from "../model/finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { holds, type Place } from "../policy/order-paths.ts";

/** The errors of the policy that the pull request proposes, or `undefined` when it leaves the policy alone. */
export function proposedErrors(inquiry: Inquiry): Finding[] | undefined {
  if (!touches(inquiry, POLICY_PATH)) return undefined;
  const file = inquiry.need({ kind: "file", commit: inquiry.pull.head.oid, path: POLICY_PATH });
  if (!file) return [];
  const { errors = [] } = readPolicyFile(file);
  return errors.map((error) => ({
    ...error,
    path: POLICY_PATH,
    message: `The proposed policy is invalid. ${error.message}`,
  }));
}

/** The errors of the policy in force. Their lines are not this branch's, so they name the file and annotate nothing. */
export function standingErrors({ errors = [], location, source }: PolicyFacts): Finding[] {
  const tried = source === "file";
  return errors.map(({ code, message, next, line }) => ({
    code,
    message: `The policy ${tried ? "being tried" : "in force"}, ${location ?? POLICY_PATH}, is invalid${line === undefined ? "" : ` at line ${line}`}. ${message}`,
    next: tried ? next : `${next} Do that in a pull request that changes nothing else: it passes on one verdict.`,
  }));
}

/** Whether the pull request does nothing but write or delete this repository's policy, with or without an order for that. */
export function onlyWritesPolicy({ facts: { pull, policy, repository } }: Inquiry, places: Place[]): boolean {
  return (
    policy.source === "repository" &&
    pull.base.branch === repository.defaultBranch &&
    listsEveryChange(pull) &&
    pull.changes.every(
      ({ path, kind }) =>
        kind !== "renamed" &&
        (path === POLICY_PATH || (kind === "changed" && places.some((place) => holds(place, path)))),
    )
  );
}
