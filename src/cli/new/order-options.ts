import type { Command } from "commander";

function addNames(list: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, ...list.split(",").map((name) => name.trim())])].filter(Boolean);
}

/** The flags with which `new` and `dispatch` write an order. */
export function orderOptions(command: Command): Command {
  return command
    .option("--task <text>", "what is to be done; it becomes the merge commit's subject")
    .option("--reason <text>", "why the work is authorised")
    .option("--review <class>", 'a review class, and any reviewers: none, named, "twice @mona @acme/core"')
    .option("--cap-usd <amount>", "the most that the agent may spend")
    .option("--wall <time>", "the longest that it may run: 90m, 1h30m")
    .option("--model <name>", "the agent's model")
    .option("--backend <name>", "the program that runs it")
    .option("--capabilities <list>", "what it may use, separated by commas, or none", addNames)
    .option("--base <branch>", "the branch to merge into (default: the default branch)")
    .option(
      "--done <text>",
      "an item of the definition of done; repeat it for more",
      (item, earlier: string[] = []) => [...earlier, item],
    )
    .option("--file <path>", "the order's text below its keys, in place of the template; - is standard input")
    .option("--policy <file>", "follow this policy in place of the default branch's");
}
