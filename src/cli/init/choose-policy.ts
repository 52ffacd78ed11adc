import { editPolicyText, type People, policyText } from "../../engine/install/policy-text.ts";
import { type Conventions, usualPolicyPath } from "../../model/conventions.ts";
import { Failure } from "../../model/failure.ts";
import type { Policy } from "../../model/policy.ts";
import { parsePolicy } from "../../policy/parse-policy.ts";
import { inert } from "../../report/escape.ts";
import { ask, canPrompt } from "../prompt.ts";

const QUESTIONS: [keyof People, string][] = [
  ["coordinators", "Who signs the orders? (logins; empty for nobody, so that every order owes a verdict)"],
  ["reviewers", "Who reviews? (logins; empty for any person who can push)"],
  ["exempt", "Who needs no order? (such as a dependency bot; empty for nobody)"],
  ["override", "Who may overrule the gate, on the record? (logins; empty for nobody)"],
];

/** Accounts with commas or spaces between them. */
export function splitAccounts(text: string): string[] {
  return [...new Set(text.split(/[\s,]+/).filter(Boolean))];
}

export function namesPeople(given: People): boolean {
  return QUESTIONS.some(([key]) => given[key]);
}

/** A typo is asked about again, so that it doesn't cost the other answers. */
async function askAccounts(key: keyof People, question: string, conventions: Conventions): Promise<string[]> {
  const accounts = splitAccounts(await ask(question, `--${key}`));
  const [error] = parsePolicy(policyText({ [key]: accounts }, conventions)).errors ?? [];
  return error
    ? askAccounts(key, inert(`${error.message} Try again, and ${error.next}`) + "\n>", conventions)
    : accounts;
}

export interface ChosenPolicy {
  path: string;
  /** Absent when the file is to be kept as it is. */
  text?: string;
  /** Absent when a file that is kept is invalid. */
  policy?: Policy;
}

/**
 * The policy among `files`, with the lists that are given put in. Where there is none it is a new one, and on a terminal
 * it asks for the lists unless one is given.
 */
export async function choosePolicy(
  given: People,
  files: Record<string, string>,
  conventions: Conventions,
): Promise<ChosenPolicy> {
  const groups = conventions.policyPaths.map((group) => group.filter((path) => path in files));
  const [path = usualPolicyPath(conventions), rival] = groups.find((group) => group.length > 0) ?? [];
  if (rival) throw new Failure(`There are two policies, ${path} and ${rival}.`, "keep one, and delete the other.");
  const present = files[path];
  if (present !== undefined && !namesPeople(given)) return { path, policy: parsePolicy(present).policy };

  const people = { ...given };
  if (canPrompt() && !namesPeople(given)) {
    for (const [key, question] of QUESTIONS) people[key] = await askAccounts(key, question, conventions);
  }
  const fresh = policyText(people, conventions);
  const [typo] = parsePolicy(fresh).errors ?? [];
  if (typo) throw new Failure(typo.message, typo.next);
  const text = present === undefined ? fresh : editPolicyText(present, people);
  const { policy, errors } = parsePolicy(text ?? present ?? "");
  if (errors?.[0])
    throw new Failure(`Nothing was written, as ${path} is invalid. ${errors[0].message}`, errors[0].next);
  if (text === undefined)
    throw new Failure(`That list in ${path} can't be changed by itself.`, "edit the file by hand.");
  return { path, text, policy };
}
