import { type Command, InvalidArgumentError, Option } from "commander";
import { type List, typoIn } from "../../engine/install/policy-text.ts";
import { inert } from "../../report/escape.ts";
import { ask } from "../prompt.ts";

const LISTS: Record<List, { help: string; question: string }> = {
  agents: { help: "agents' own accounts", question: "Which accounts are agents' own? (logins; - for none)" },
  coordinators: {
    help: "who may sign an order",
    question: "Who signs the orders? (logins; - for nobody, so that every order owes a verdict)",
  },
  reviewers: { help: "who may give a verdict", question: "Who reviews? (logins; - for any person who can push)" },
  exempt: {
    help: "bots that need no order",
    question: "Which bots need no order? (such as a dependency bot; - for none)",
  },
  override: {
    help: "who may overrule the gate",
    question: "Who may overrule the gate, on the record? (logins; - for nobody)",
  },
};

/** Accounts with commas or spaces between them. */
function splitAccounts(text: string): string[] {
  return [...new Set(text.split(/[\s,]+/).filter(Boolean))];
}

export function accountsOption(flag: string, description: string): Option {
  return new Option(`${flag} <accounts>`, description).argParser((text, earlier: string[] = []) =>
    splitAccounts([...earlier, text].join()),
  );
}

export function numberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number, up to ${most}.`);
    return Number(text);
  };
}

/** The flags of what `init` and `install` both write. */
export function withFileOptions(command: Command): Command {
  for (const [list, { help }] of Object.entries(LISTS)) command.addOption(accountsOption(`--${list}`, help));
  return command
    .option("--action <owner/repo@ref>", "a shared copy of the Action (default: the one in use, or a copy of its own)")
    .option("--runs-on <label>", "the runner (default: ubuntu-latest, or self-hosted on Enterprise Server)");
}

/** The flags with which `install` and `protect` connect `ordergate serve`. */
export function withServerOptions(command: Command): Command {
  return command
    .option("--gate-user <login>", "on Gitea, the gate's own account")
    .option("--webhook-url <url>", "on Gitea, where it will reach `ordergate serve`; set WEBHOOK_SECRET too");
}

/** A typo is asked about again, so that it doesn't cost the other answers. */
export async function askAccounts(
  list: List,
  proposed: string[] = [],
  question = LISTS[list].question,
): Promise<string[]> {
  const answer = await ask(question, `--${list}`, inert(proposed.join(", ")));
  const accounts = answer === "-" ? [] : splitAccounts(answer);
  const typo = typoIn(list, accounts);
  return typo ? askAccounts(list, proposed, `${inert(`${typo.message} Try again, and ${typo.next}`)}\n>`) : accounts;
}
