import type { Conventions } from "../model/conventions.ts";
import type { Fact, Facts } from "../model/facts.ts";
import type { Policy } from "../model/policy.ts";
import { keyOf, type Question } from "../model/question.ts";
import { isBot, isTeam, loginFor } from "./accounts.ts";

/** An entry of the policy that won't do what it is listed for. */
interface AccountProblem {
  account: string;
  /** The policy's key, such as `review.reviewers`. */
  key: string;
  /** `unknown` when the forge didn't say, as for a team that doesn't exist or is hidden. */
  problem: "missing" | "cannot-push" | "unknown";
  message: string;
  next: string;
}

function entriesOf({ order, review }: Policy): { key: string; account: string }[] {
  const lists = {
    "order.agents.accounts": order.agents.accounts,
    "order.exempt": order.exempt,
    "order.coordinators": order.coordinators,
    "review.reviewers": review.reviewers,
    "review.override": review.override,
  };
  return Object.entries(lists).flatMap(([key, accounts]) => accounts.map((account) => ({ key, account })));
}

/** Whether it exists and, for a person, whether they can push. */
function questionsAbout(account: string, conventions: Conventions): Question[] {
  const login = loginFor(conventions, account).toLowerCase();
  if (isTeam(login)) return [{ kind: "team", team: login }];
  const exists = { kind: "account-exists", login } as const;
  return isBot(login, conventions) ? [exists] : [exists, { kind: "can-push", login }];
}

/** What `accountProblems` needs to have answered. */
export function accountQuestions(policy: Policy, conventions: Conventions): Question[] {
  const questions = entriesOf(policy).flatMap(({ account }) => questionsAbout(account, conventions));
  return [...new Map(questions.map((question) => [keyOf(question), question])).values()];
}

function problemIn(facts: (Fact<unknown> | undefined)[]): AccountProblem["problem"] | undefined {
  const values = facts.map((fact) => (fact && "known" in fact ? fact.known : undefined));
  if (values[0] === false) return "missing";
  if (values[1] === false) return "cannot-push";
  return values.includes(undefined) ? "unknown" : undefined;
}

/** Each account that the policy lists, and that doesn't exist or can't push. */
export function accountProblems(policy: Policy, conventions: Conventions, answers: Facts["answers"]): AccountProblem[] {
  return entriesOf(policy).flatMap(({ key, account }) => {
    const problem = problemIn(questionsAbout(account, conventions).map((question) => answers[keyOf(question)]));
    if (!problem) return [];
    const [fault, next] = {
      missing: [`has no account on ${conventions.name}`, "correct its spelling, or take it out."] as const,
      "cannot-push": ["can't push to this repository", "correct its spelling, or give it write access."] as const,
      unknown: ["could not be looked up", "check its spelling, and that the token may see it."] as const,
    }[problem];
    return [{ account, key, problem, message: `@${account}, in "${key}", ${fault}.`, next }];
  });
}
