import { parsePolicy } from "../../policy/parse-policy.ts";
import type { Policy } from "../../model/policy.ts";
import { inert } from "../../report/inert.ts";
import { Failure } from "../../model/failure.ts";
import { ask, canPrompt } from "../prompt.ts";
import { type People, policyText } from "./policy-text.ts";

const NOBODY: People = { coordinators: [], reviewers: [], exempt: [], override: [] };
const ACCOUNT_FORMS = 'write each account as login, "name[bot]" or @org/team.';

/** Accounts with commas or spaces between them. */
export function splitAccounts(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

export function namesPeople({ coordinators, reviewers, exempt, override }: Partial<People>): boolean {
  return [coordinators, reviewers, exempt, override].some(Boolean);
}

/** The policy for the given people. On a terminal, and with none given, it asks. */
export async function choosePolicy(given: Partial<People>): Promise<{ text: string; policy: Policy }> {
  const asking = canPrompt() && !namesPeople(given);
  const answer = async (key: keyof People, question: string): Promise<string[]> => [
    ...new Set(given[key] ?? (asking ? await askAccounts(key, question) : [])),
  ];
  const text = policyText({
    coordinators: await answer("coordinators", "Who writes the orders, in signed commits? (logins; empty for anyone)"),
    reviewers: await answer("reviewers", "Who reviews? (logins; empty for any person who can push)"),
    exempt: await answer("exempt", "Who needs no order? (such as dependabot[bot]; empty for nobody)"),
    override: await answer("override", "Who may overrule the gate, on the record? (logins; empty for nobody)"),
  });
  const { policy, errors } = parsePolicy(text);
  if (policy) return { text, policy };
  throw new Failure(errors.map(({ message }) => message).join(" "), ACCOUNT_FORMS);
}

/** A typo is asked about again, so that it doesn't cost the other answers. */
async function askAccounts(key: keyof People, question: string): Promise<string[]> {
  const accounts = splitAccounts(await ask(question, `--${key}`));
  const { errors } = parsePolicy(policyText({ ...NOBODY, [key]: accounts }));
  return errors ? askAccounts(key, `${inert(errors[0]?.message ?? "")} Try again, and ${ACCOUNT_FORMS}\n>`) : accounts;
}
