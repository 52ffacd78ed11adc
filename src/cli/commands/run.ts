import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { counted } from "../../model/finding.ts";
import { readSetting, type CheckoutOptions } from "../offline/judge-checkout.ts";
import type { Output } from "../output.ts";
import { refuse } from "../refuse.ts";
import { planRun } from "../run/plan-run.ts";
import { preparePush } from "../run/push-run.ts";
import { reportRun } from "../run/report-run.ts";
import { checkMetering, chooseAgent, runAgent, type AgentOptions } from "../run/run-agent.ts";
import { holdWorktree, pathOutside, type Worktree } from "../run/worktree.ts";
import type { ExitCode, Subcommand } from "../subcommand.ts";

type Options = CheckoutOptions & AgentOptions & { push?: boolean };

export const run: Subcommand<Options> = {
  description:
    "Start the order's agent in this worktree, stop it at the order's ceilings, and commit its work with the return. The agent gets no forge token from the environment, but stored credentials stay within its reach.",
  examples: [
    "ordergate run --push",
    'ordergate run -- --allowedTools "Bash(npm test)"',
    'ordergate run --command "my-agent --yes"',
  ],
  exits: { 0: "done", 1: "stopped, failed, or not started as the order is refused or used up" },
  configure: (command) =>
    command
      .argument("[arguments...]", "after --, for the agent")
      .option("--command <line>", "the shell command for a backend other than claude-code and codex")
      .option("--unmetered", "start even if an unknown price leaves the cap unenforced")
      .option("--push", "push, attest the return as a coordinator, and mark the pull request ready if the run is done")
      .option("--base <branch>", "the target (default: the order's base, else the default branch)")
      .option("--policy <file>", "follow this policy in place of the default branch's"),

  run(args, options, output) {
    const path = process.env.PATH;
    if (path) process.env.PATH = pathOutside(process.cwd(), path);
    return withCheckout(process.cwd(), (checkout) =>
      holdWorktree(checkout.folder, (worktree) => runIn(checkout, worktree, { ...options, args, path }, output)),
    );
  },
};

async function runIn(checkout: Checkout, worktree: Worktree, options: Options, output: Output): Promise<ExitCode> {
  const plan = await planRun(await readSetting(checkout, options), worktree);
  if ("message" in plan) return refuse(output, { started: false }, plan);
  const agent = await chooseAgent(plan, options);
  checkMetering(agent, plan, options, output);
  const push = options.push ? await preparePush(plan) : undefined;
  if (checkout.uncommitted.size > 0) {
    output.note(`${counted(checkout.uncommitted.size, "uncommitted file")} will be committed with the agent's work.`);
  }
  const kept = await runAgent(agent, plan, options);
  return reportRun(output, plan, kept, await push?.(kept));
}
