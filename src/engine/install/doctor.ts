import { loginFor } from "../../gate/accounts.ts";
import { accountProblems, accountQuestions } from "../../gate/policy-accounts.ts";
import type { Conventions } from "../../model/conventions.ts";
import { type Check, type Diagnosis, failed, ok, type Status, unknown, warning } from "../../model/diagnosis.ts";
import type { PolicyFacts } from "../../model/facts.ts";
import { causeOf } from "../../model/failure.ts";
import { counted } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { keyOf } from "../../model/question.ts";
import type { Platform } from "../../platform/platform.ts";
import { looksLikeBot } from "./propose-people.ts";

export type Row = Diagnosis & { check: string };

const RESTORE = "take review.unsigned out of the policy, so that it is 1.";

/** The checks that say nothing of a gate that only watches, which needs no rule and sets no titles. */
const OF_THE_RULE = ["required", "bypass", "pushes", "titles"];

async function run(checks: Record<string, Check>): Promise<Row[]> {
  const runs = Object.entries(checks).map(async ([check, diagnoses]) => {
    const found: Diagnosis[] = [];
    try {
      for await (const diagnosis of diagnoses) found.push(diagnosis);
    } catch (error) {
      found.push(
        unknown(`Could not be read: ${causeOf(error)}`, "try again, with an admin's token if this is not one."),
      );
    }
    return found.map((diagnosis) => ({ check, ...diagnosis }));
  });
  return (await Promise.all(runs)).flat();
}

export function worstStatus(rows: Diagnosis[]): Status {
  const worstFirst = ["failed", "unknown", "warning"] as const;
  return worstFirst.find((status) => rows.some((row) => row.status === status)) ?? "ok";
}

async function* checkPolicy(read: Promise<PolicyFacts> | PolicyFacts): Check {
  const { source, location, errors } = await read;
  if (!errors)
    yield ok(source === "defaults" ? "There is no policy file, so the defaults hold." : `${location} is valid.`);
  for (const { message, next, line } of errors ?? [])
    yield failed(`${location}${line ? `:${line}` : ""}: ${message}`, next);
}

/** Whether work can merge with no second party. */
function checkOrders({ order, review }: Policy): Diagnosis {
  const owed = Math.max(review.unsigned, review.minimum);
  const signers = order.coordinators.join(", ");
  if (!signers && owed > 0) {
    return ok(`No coordinator is listed to sign orders, so every order owes at least ${counted(owed, "verdict")}.`);
  }
  if (!signers) {
    return warning(
      "As review.unsigned is 0, an agent can write its own order, ask for no review in it, and merge.",
      RESTORE,
    );
  }
  const ownOwed = order["self-sign"] ? review.minimum : owed;
  if (ownOwed > 0) {
    const own = `On their own pull request it still owes ${counted(ownOwed, "verdict")}.`;
    return ok(`An order needs the signature of one of ${signers}, in a review or on its commit. ${own}`);
  }
  const harm = "an agent under a coordinator's login can sign its own order and merge with no second party.";
  return order["self-sign"]
    ? warning(`As order.self-sign is true, ${harm}`, "give agents accounts of their own, or take order.self-sign out.")
    : warning(`As review.unsigned is 0, ${harm}`, RESTORE);
}

/** Whether an agent can pass for someone whose work needs no order. */
function* checkAgents({ order, review }: Policy, conventions: Conventions): Check {
  if (order.from === "agents" && review.unsigned === 0) {
    const owed = counted(review.minimum, "verdict");
    yield warning(
      `As review.unsigned is 0, an agent that passes for a person needs no order and owes ${owed}.`,
      RESTORE,
    );
  }
  const people = order.exempt.filter((account) => !looksLikeBot(loginFor(conventions, account), conventions));
  if (people.length === 0) return;
  const first = order.from === "agents" ? "" : "set `order.from: agents` and ";
  yield warning(
    `order.exempt lists people (${people.join(", ")}), so an agent that hides under their login needs no order.`,
    `${first}take them out of order.exempt. A person's pull request then passes on a review alone.`,
  );
}

function checkRules(policy: Policy, conventions: Conventions): Record<string, Check> {
  const next = "to enforce it, run `ordergate install` without --observe.";
  return {
    mode: policy.mode === "observe" ? [warning("The gate is only watching: it blocks nothing.", next)] : [],
    orders: [checkOrders(policy)],
    agents: checkAgents(policy, conventions),
  };
}

/** The check that the gate makes of a pull request that changes the policy. */
async function* checkAccounts(policy: Policy, { conventions, facts }: Platform): Check {
  const questions = accountQuestions(policy, conventions);
  if (questions.length === 0) return;
  const replies = await facts.answer(questions);
  const answers = questions.flatMap((question, index) =>
    replies[index] ? [[keyOf(question), replies[index]] as const] : [],
  );
  const problems = accountProblems(policy, conventions, Object.fromEntries(answers));
  if (problems.length === 0) yield ok("Every account in the policy exists, and every person in it can push.");
  for (const { key, problem, message, next } of problems) {
    if (problem === "unknown") yield unknown(message, next);
    // An exempt author may work from a fork.
    else if (key === "order.exempt" && problem === "cannot-push") yield warning(message, next);
    else yield failed(message, next);
  }
}

export function fullName({ repository }: Platform): string {
  return `${repository.owner}/${repository.name}`;
}

/** Whether the gate holds on a branch: the policy's checks, then the forge's own. */
export async function examineGate(
  platform: Platform,
  named?: string,
): Promise<{ repository: string; branch: string; checks: Row[] }> {
  const read = platform.protection.readPolicy();
  const policy = (await read.catch(() => undefined))?.policy;
  const { branch, checks } = await platform.protection.examine(named, policy);
  const own = policy && { accounts: checkAccounts(policy, platform), ...checkRules(policy, platform.conventions) };
  const rows = await run({ policy: checkPolicy(read), ...own, ...checks });
  const watches = policy?.mode === "observe" && rows.some((row) => row.check === "required" && row.status === "failed");
  return {
    repository: fullName(platform),
    branch,
    checks: rows.filter(({ check }) => !watches || !OF_THE_RULE.includes(check)),
  };
}

/** Whether a policy would work. In place of a platform it takes the reason why there is none. */
export async function examinePolicy(
  facts: PolicyFacts,
  platform: Platform | Error,
  conventions: Conventions,
): Promise<{ repository?: string; checks: Row[] }> {
  const { policy } = facts;
  if (!policy) return { checks: await run({ policy: checkPolicy(facts) }) };
  const rows = (accounts: Check, teams: Check = []): Promise<Row[]> =>
    run({ policy: checkPolicy(facts), accounts, ...checkRules(policy, conventions), teams });
  const offline = async (why: string): Promise<{ checks: Row[] }> => {
    const next = "run this in a clone or name the repository, with a token.";
    const listed = accountQuestions(policy, conventions).length > 0;
    return { checks: await rows(listed ? [warning(`Its accounts were not looked up: ${why}`, next)] : []) };
  };
  if (platform instanceof Error) return offline(platform.message);
  try {
    const { checks } = await platform.protection.examine(undefined, policy);
    return { repository: fullName(platform), checks: await rows(checkAccounts(policy, platform), checks.teams) };
  } catch (error) {
    // A forge that can't be reached, or a repository that can't be seen, would make every account look wrong.
    return offline(causeOf(error));
  }
}
