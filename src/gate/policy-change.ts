import { usualPolicyPath } from "../model/conventions.ts";
import type { Facts } from "../model/facts.ts";
import type { Finding } from "../model/finding.ts";
import { choosePolicy } from "../policy/choose-policy.ts";
import { listsEveryPath, touches } from "./changes.ts";
import type { Inquiry } from "./inquiry.ts";
import { accountProblems, accountQuestions } from "./policy-accounts.ts";

/** The accounts only make notices, so a policy of thousands is not looked up whole. */
const MAX_ACCOUNT_QUESTIONS = 200;

/** Says what is wrong with the policy that a merge would leave, if the pull request changes it. */
export function judgeProposedPolicy(inquiry: Inquiry): void {
  const { conventions, pull, answers } = inquiry.facts;
  const paths = conventions.policyPaths.flat();
  const touched = inquiry.filter(paths, (path) => touches(inquiry, path));
  if (touched.length === 0) return;
  // The base may have gained the other spelling since the branch began.
  const files = inquiry.each(paths, (path) =>
    inquiry.need({ kind: "file", commit: touched.includes(path) ? pull.head.oid : pull.base.oid, path }),
  );
  const { policy, errors = [], location: path } = choosePolicy(conventions, (one) => files[paths.indexOf(one)]) ?? {};
  for (const error of errors)
    inquiry.refuse({ ...error, path, message: `The proposed policy is invalid. ${error.message}` });
  if (!policy) return;
  inquiry.each(accountQuestions(policy, conventions).slice(0, MAX_ACCOUNT_QUESTIONS), (one) => inquiry.ask(one));
  for (const { problem, message, next } of accountProblems(policy, conventions, answers))
    if (problem !== "unknown") inquiry.notice({ code: "policy-account-unusable", message, next, path });
}

/** Their lines are not this branch's, so they name the file and annotate nothing. */
export function errorsInForce({ conventions, policy: { errors = [], location, source } }: Facts): Finding[] {
  const tried = source === "file";
  return errors.map(({ code, message, next, line }) => ({
    code,
    message: `The policy ${tried ? "being tried" : "in force"}, ${location ?? usualPolicyPath(conventions)}, is invalid${line === undefined ? "" : ` at line ${line}`}. ${message}`,
    next: tried ? next : `${next} Do that in a pull request that changes nothing else: it passes on one verdict.`,
  }));
}

/** Whether the pull request writes or deletes this repository's policy and does no more, with or without an order for that. */
export function onlyWritesPolicy(inquiry: Inquiry): boolean {
  const { pull, policy, repository, conventions } = inquiry.facts;
  const others = pull.changes.filter(({ path }) => !conventions.policyPaths.flat().includes(path));
  return (
    policy.source === "repository" &&
    pull.base.branch === repository.defaultBranch &&
    listsEveryPath(pull) &&
    others.length < pull.changes.length &&
    others.every(({ path, kind }) => kind === "changed" && inquiry.isOrderPath(path))
  );
}

/** Whether no policy is in force, and the pull request changes nothing but the files that install the gate. */
export function onlyAddsGate({ facts: { pull, policy, conventions } }: Inquiry): boolean {
  const files = [...conventions.policyPaths.flat(), ...conventions.gateFiles];
  return (
    policy.source === "defaults" &&
    pull.changes.length > 0 &&
    listsEveryPath(pull) &&
    pull.changes.every(({ path, kind }) => kind === "changed" && files.includes(path))
  );
}
