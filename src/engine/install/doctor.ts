import { loginFor } from "../../gate/accounts.ts";
import type { Conventions } from "../../model/conventions.ts";
import { looksLikeBot } from "./propose-people.ts";
import { accountProblems, accountQuestions } from "../../gate/policy-accounts.ts";
import {
  attempt,
  type Checks,
  type Diagnosis,
  failed,
  given,
  ok,
  type Status,
  unknown,
  warning,
} from "../../model/diagnosis.ts";
import type { Fact, PolicyFacts } from "../../model/facts.ts";
import { counted } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { keyOf } from "../../model/question.ts";
import type { Platform } from "../../platform/platform.ts";

export type Row = Diagnosis & { check: string };

function rowsOf(checks: Checks): Row[] {
  return Object.entries(checks).flatMap(([check, found]) => found.map((row) => ({ check, ...row })));
}

export function worstStatus(rows: Diagnosis[]): Status {
  return (
    (["failed", "unknown", "warning"] as const).find((status) => rows.some((row) => row.status === status)) ?? "ok"
  );
}

function checkPolicy({ source, location, errors }: PolicyFacts): Diagnosis[] {
  if (errors)
    return errors.map(({ message, next, line }) => failed(`${location}${line ? `:${line}` : ""}: ${message}`, next));
  return [ok(source === "defaults" ? "There is no policy file, so the defaults hold." : `${location} is valid.`)];
}

/** Whether work can merge with no second party. */
function checkOrders({ order, review }: Policy): Diagnosis {
  const owed = Math.max(review.unsigned, review.minimum);
  const signers = order.coordinators.join(", ");
  const restore = "take review.unsigned out of the policy, so that it is 1.";
  if (!signers) {
    return owed > 0
      ? ok(`No coordinator is listed to sign orders, so every order owes at least ${counted(owed, "verdict")}.`)
      : warning(
          "As review.unsigned is 0, an agent can write its own order, ask for no review in it, and merge.",
          restore,
        );
  }
  const ownOwed = order["self-sign"] ? review.minimum : owed;
  if (ownOwed > 0) {
    const own = `On their own pull request it still owes ${counted(ownOwed, "verdict")}.`;
    return ok(`An order needs the signature of one of ${signers}, in a review or on its commit. ${own}`);
  }
  const [why, next] = order["self-sign"]
    ? ["order.self-sign is true", "give agents accounts of their own, or take order.self-sign out."]
    : ["review.unsigned is 0", restore];
  return warning(
    `As ${why}, an agent under a coordinator's login can sign its own order and merge with no second party.`,
    next,
  );
}

/** What the policy says of whose work needs an order. */
function checkAgents({ order, review }: Policy, conventions: Conventions): Diagnosis[] {
  const people = order.exempt.filter((account) => !looksLikeBot(loginFor(conventions, account), conventions));
  const instead = `${order.from === "agents" ? "" : "set `order.from: agents` and "}take them out of order.exempt`;
  return [
    order.from === "agents" &&
      review.unsigned === 0 &&
      warning(
        `As review.unsigned is 0, an agent that passes for a person needs no order and owes ${counted(review.minimum, "verdict")}.`,
        "take review.unsigned out of the policy, so that it is 1.",
      ),
    people.length > 0 &&
      warning(
        `order.exempt lists people (${people.join(", ")}), so an agent that hides under their login needs no order.`,
        `${instead}. A person's pull request then passes on a review alone.`,
      ),
  ].filter((found) => found !== false);
}

function checkMode({ mode }: Policy): Diagnosis[] {
  const next = "to enforce it, run `ordergate install` without --observe.";
  return mode === "observe" ? [warning("The gate is only watching: it blocks nothing.", next)] : [];
}

function checkRules(policy: Policy, conventions: Conventions): Checks {
  return { mode: checkMode(policy), orders: [checkOrders(policy)], agents: checkAgents(policy, conventions) };
}

/** The check that the gate makes of a pull request that changes the policy. */
async function checkAccounts(policy: Policy, { conventions, facts }: Platform): Promise<Diagnosis[]> {
  const questions = accountQuestions(policy, conventions);
  if (questions.length === 0) return [];
  const replies = await facts.answer(questions);
  const answers = Object.fromEntries(
    questions.flatMap((question, index) => (replies[index] ? [[keyOf(question), replies[index]]] : [])),
  );
  const found = accountProblems(policy, conventions, answers).map(({ key, problem, message, next }) => {
    if (problem === "unknown") return unknown(message, next);
    // An exempt author may work from a fork.
    return (key === "order.exempt" && problem === "cannot-push" ? warning : failed)(message, next);
  });
  return found.length > 0 ? found : [ok("Every account in the policy exists, and every person in it can push.")];
}

/** Whether the gate holds on a branch: the policy's checks, then the forge's own. */
export async function examineGate(
  platform: Platform,
  branch?: string,
): Promise<{ repository: string; branch: string; checks: Row[] }> {
  const { protection, repository } = platform;
  const read = await protection.readPolicy();
  const policy: Fact<Policy | undefined> = "known" in read ? { known: read.known.policy } : read;
  const valid = "known" in policy ? policy.known : undefined;
  const [forge, accounts] = await Promise.all([
    protection.examine(branch, policy),
    valid ? checkAccounts(valid, platform) : [],
  ]);
  const rules = valid && checkRules(valid, platform.conventions);
  // A gate that only watches needs no rule, and sets no titles.
  const unruled = valid?.mode === "observe" && forge.checks.required?.some(({ status }) => status === "failed");
  const waived = unruled && { required: [], bypass: [], pushes: [], titles: [] };
  const checks = rowsOf({ policy: given(read, checkPolicy), accounts, ...rules, ...forge.checks, ...waived });
  return { repository: `${repository.owner}/${repository.name}`, branch: forge.branch, checks };
}

/** Whether a policy would work. In place of a platform it takes the reason why there is none. */
export async function examinePolicy(
  facts: PolicyFacts,
  platform: Platform | Error,
  conventions: Conventions,
): Promise<{ repository?: string; checks: Row[] }> {
  const { policy } = facts;
  if (!policy) return { checks: rowsOf({ policy: checkPolicy(facts) }) };
  const rows = (accounts: Diagnosis[], teams: Diagnosis[] = []): Row[] =>
    rowsOf({ policy: checkPolicy(facts), accounts, ...checkRules(policy, conventions), teams });
  const offline = (why: string): { checks: Row[] } => {
    const { order, review } = policy;
    const listed = [order.coordinators, order.exempt, review.reviewers, review.override].flat().length > 0;
    const next = "run this in a clone or name the repository, with a token.";
    return { checks: rows(listed ? [warning(`Its accounts were not looked up: ${why}`, next)] : []) };
  };
  if (platform instanceof Error) return offline(platform.message);

  // A forge that can't be reached, or a repository that can't be seen, would make every account look wrong.
  const forge = await attempt(platform.protection.examine(undefined, { known: policy }));
  if (!("known" in forge)) return offline("unreadable" in forge ? forge.unreadable : forge.unknowable);
  const { owner, name } = platform.repository;
  return {
    repository: `${owner}/${name}`,
    checks: rows(await checkAccounts(policy, platform), forge.known.checks.teams),
  };
}
