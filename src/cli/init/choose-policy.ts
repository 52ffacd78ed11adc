import { type Command, Option } from "commander";
import { type ChosenPolicy, policyPathIn, policyWith } from "../../engine/install/choose-policy.ts";
import { namesPeople, type People, policyText } from "../../engine/install/policy-text.ts";
import type { Conventions } from "../../model/conventions.ts";
import { parsePolicy } from "../../policy/parse-policy.ts";
import { inert } from "../../report/escape.ts";
import { ask, canPrompt } from "../prompt.ts";

const QUESTIONS: [keyof People, string][] = [
  ["coordinators", "Who signs the orders? (logins; empty for nobody, so that every order owes a verdict)"],
  ["reviewers", "Who reviews? (logins; empty for any person who can push)"],
  ["exempt", "Which bots need no order? (such as a dependency bot; empty for none)"],
  ["override", "Who may overrule the gate, on the record? (logins; empty for nobody)"],
];

/** Accounts with commas or spaces between them. */
function splitAccounts(text: string): string[] {
  return [...new Set(text.split(/[\s,]+/).filter(Boolean))];
}

export function accountsOption(flag: string, description: string): Option {
  return new Option(`${flag} <accounts>`, description).argParser((text, earlier: string[] = []) =>
    splitAccounts([...earlier, text].join()),
  );
}

/** The flags of what `init` and `install` both write. */
export function withFileOptions(command: Command): Command {
  return command
    .addOption(accountsOption("--agents", "agents' own accounts, for a new policy"))
    .addOption(accountsOption("--coordinators", "who may sign an order"))
    .addOption(accountsOption("--reviewers", "who may give a verdict"))
    .addOption(accountsOption("--exempt", "bots that need no order"))
    .addOption(accountsOption("--override", "who may overrule the gate"))
    .option("--action <owner/repo@ref>", "a shared copy of the Action (default: the one in use, or a copy of its own)")
    .option("--runs-on <label>", "the runner (default: ubuntu-latest, or self-hosted on Enterprise Server)");
}

/** A typo is asked about again, so that it doesn't cost the other answers. A dash declines what is proposed. */
export async function askAccounts(
  key: keyof People,
  question: string,
  conventions: Conventions,
  proposed: string[] = [],
): Promise<string[]> {
  const accounts = splitAccounts((await ask(question, `--${key}`, inert(proposed.join(", ")))).replace(/^-$/, ""));
  const [error] = parsePolicy(policyText({ [key]: accounts }, conventions)).errors ?? [];
  return error
    ? askAccounts(key, inert(`${error.message} Try again, and ${error.next}`) + "\n>", conventions, proposed)
    : accounts;
}

/** On a terminal it asks for a new policy's lists, unless one is given. */
export async function choosePolicy(
  given: People,
  files: Record<string, string>,
  conventions: Conventions,
): Promise<ChosenPolicy> {
  const people = { ...given };
  if (canPrompt() && !namesPeople(given) && !(policyPathIn(files, conventions) in files)) {
    for (const [key, question] of QUESTIONS) people[key] = await askAccounts(key, question, conventions);
  }
  return policyWith(people, files, conventions);
}
