import type { Agent } from "../../agents/backend.ts";
import { supervise } from "../../agents/supervise.ts";
import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { siteOfRemote } from "../../forges/pick-platform.ts";
import { Failure } from "../../model/failure.ts";
import { counted } from "../../model/finding.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings } from "../../report/terminal.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { judgeCheckout, readSetting } from "../offline/judge-checkout.ts";
import type { Output } from "../output.ts";
import { chooseAgent } from "../run/choose-agent.ts";
import { describeRun, runJson, succeeded } from "../run/describe-run.ts";
import { pathOutside } from "../run/path-outside.ts";
import { failIfDenied, keepWork, readReturnText } from "../run/keep-work.ts";
import { exhausted, obstacles, planRun, reissue, usedWith, type Plan } from "../run/plan-run.ts";
import { showMeter } from "../run/show-meter.ts";
import { Worktree } from "../run/worktree.ts";
import type { Subcommand } from "../subcommand.ts";

interface Options {
  command?: string;
  unmetered?: boolean;
  push?: boolean;
  base?: string;
  policy?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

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
      Worktree.hold(checkout.folder, (worktree) => runIn(checkout, worktree, args, { ...options, path }, output)),
    );
  },
};

async function runIn(
  checkout: Checkout,
  worktree: Worktree,
  args: string[],
  options: Options & { path?: string },
  output: Output,
): Promise<ExitCode> {
  const setting = await readSetting(checkout, (await siteOfRemote(checkout.server)).conventions, options);
  const decision = await judgeCheckout(checkout, setting);
  const isOnBase = !decision.order && setting.branch === setting.defaultBranch.branch;
  const elsewhere = 'change to the worktree that "ordergate dispatch" made. "git worktree list" shows where it is.';
  const refusals = obstacles(decision).map((refusal) =>
    isOnBase && refusal.code === "order-missing" ? { ...refusal, next: elsewhere } : refusal,
  );
  if (refusals.length > 0 || !decision.order) {
    const message = `Nothing was started, since ${refusals.length > 0 ? "the gate would refuse the order" : "this branch has no order"}.`;
    output.print(
      { schema: 1, started: false, message, refusals },
      (colors) => `${message}\n\n${renderFindings(refusals, colors)}`,
    );
    return EXIT.refused;
  }
  const ledger = worktree.ledger(decision.order.blob);
  const plan = await planRun(checkout, setting, decision.order, ledger.used, decision.pull.base);
  const message = exhausted(plan);
  if (message) {
    const next = reissue(plan);
    output.print({ schema: 1, started: false, message, next, refusals }, () => `${message}\n  Next: ${inert(next)}`);
    return EXIT.refused;
  }

  const meter = showMeter(plan);
  const agent = await chooseAgent(plan, options.command, args, meter.onLine);
  checkMetering(agent, plan, options, output);
  const push = options.push ? await (await import("../run/push-run.ts")).preparePush(checkout, plan) : undefined;
  if (checkout.uncommitted.size > 0) {
    output.note(`${counted(checkout.uncommitted.size, "uncommitted file")} will be committed with the agent's work.`);
  }
  const [{ tree }, returnText] = await Promise.all([worktree.snapshot(), readReturnText(worktree, plan.returnPath)]);
  const start = { head: checkout.head, tree, returnText };

  const result = await despiteSignals(async (signal, again) => {
    const ran = await supervise(agent, {
      ...plan.left,
      ...{ folder: worktree.folder, path: options.path, unmetered: !!options.unmetered, signal, onLine: meter.onLine },
      onProgress(usd, seconds) {
        ledger.raise(usedWith(plan, usd, seconds));
        meter.onProgress(usd, seconds);
      },
    }).finally(meter.clear);
    ledger.raise(usedWith(plan, ran.spentUsd, ran.seconds));
    const settings = await again(() => worktree.distrustChanges());
    // An agent reports the model that the order's name resolves to, so only the user's arguments make it another.
    const isOwnChoice = args.some((arg) => /^-m|model/.test(arg));
    const model = agent.args && (isOwnChoice ? ran.model : (plan.order.record.model ?? ran.model));
    const outcome = await again(() => failIfDenied(worktree, plan, start, { ...ran, model }));
    return { plan, outcome, settings, kept: await again(() => keepWork(worktree, plan, start, outcome)) };
  });
  const whole = { ...result, push: await push?.(worktree, result.kept, result.settings.length > 0) };
  output.print(runJson(whole), (colors) => describeRun(whole, colors));
  return succeeded(whole) ? EXIT.passed : EXIT.refused;
}

function checkMetering(agent: Agent, { left }: Plan, options: Options, output: Output): void {
  if (left.capUsd === undefined) return;
  const { unmetered } = agent.report();
  if (unmetered && !options.unmetered) {
    throw new Failure(`${unmetered} That would leave the cap unenforced.`, "pass --unmetered to start all the same.");
  }
  if (unmetered || !agent.args)
    output.note(`${inert(unmetered ?? "A command reports no spend.")} The cap is not enforced.`);
}

/**
 * Turns the signals that would end this process into an abort, for the length of `work`. A terminal sends them to git as
 * well, so `again` repeats a step during which one came.
 */
async function despiteSignals<T>(
  work: (signal: AbortSignal, again: <R>(step: () => Promise<R>) => Promise<R>) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  let received = 0;
  function receive(name: string): void {
    received++;
    controller.abort(`The run was interrupted by ${name}.`);
  }
  async function again<R>(step: () => Promise<R>): Promise<R> {
    for (;;) {
      const [before, attempt] = [received, step()];
      await attempt.catch(() => undefined);
      if (received === before) return attempt;
    }
  }
  // The agent is in a group of its own, so Ctrl-Z would stop the meter alone.
  const carryOn = (): void => undefined;
  process.on("SIGTSTP", carryOn);
  for (const name of SIGNALS) process.on(name, receive);
  try {
    return await work(controller.signal, again);
  } finally {
    process.off("SIGTSTP", carryOn);
    for (const name of SIGNALS) process.off(name, receive);
  }
}
