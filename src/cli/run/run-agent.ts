import type { Agent, Assignment } from "../../agents/backend.ts";
import { plainCommand } from "../../agents/command.ts";
import { supervise } from "../../agents/supervise.ts";
import { shellWord } from "../../forges/git/checkout/branches.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import { inert } from "../../report/escape.ts";
import type { Output } from "../output.ts";
import { keepWork, type Kept } from "./keep-work.ts";
import { openLedger, type Plan } from "./plan-run.ts";
import { showMeter } from "./show-meter.ts";

export interface AgentOptions {
  command?: string;
  unmetered?: boolean;
  /** The user's arguments for the agent. */
  args: string[];
  /** The agent's PATH. */
  path?: string;
}

/** The list of prices is large, so it loads with a backend that needs it. */
const BACKENDS = new Map<string, () => Promise<(assignment: Assignment) => Agent>>([
  ["claude-code", async () => (await import("../../agents/claude-code.ts")).claudeCode],
  ["codex", async () => (await import("../../agents/codex.ts")).codex],
]);

/** The signals that would end this process. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

function briefOf({ text, order, returnPath }: Plan): string {
  return `${text}
---

The text above is your order, ${order.path}. Never edit that file. What you leave in the worktree is committed for you.
Before you end, write your return to ${returnPath}, in this form:

    # RETURN

    - order-was-wrong: a claim of the order that did not hold, and what you measured instead

    ## Definition of done

    1. Met, or not met: what proves it. Answer each item of the order's definition of done.

Leave out the order-was-wrong line if every claim held. Contradicting the order costs you nothing.
Write no figures: spend and time are measured, and added for you.
`;
}

/** The order's backend, or the user's command for one that isn't built in. */
export async function chooseAgent(plan: Plan, { command, args }: AgentOptions): Promise<Agent> {
  const { backend, model } = plan.order.record;
  const brief = briefOf(plan);
  const load = BACKENDS.get(backend?.toLowerCase() ?? "");
  if (load && command === undefined) return (await load())({ brief, model, capUsd: plan.left.capUsd, args });
  if (load) {
    throw new Failure(
      `The order's backend is ${backend}, which is started and metered without --command.`,
      "leave out --command, and put the agent's arguments after `--`.",
    );
  }
  if (command?.trim()) return plainCommand([command, ...args.map(shellWord)].join(" "), brief);
  throw new Failure(
    backend === undefined ? "The order names no backend." : `The backend ${quoted(backend)} is not built in.`,
    "give its command line as --command, or have the order name claude-code or codex.",
  );
}

export function checkMetering(agent: Agent, { left }: Plan, options: AgentOptions, output: Output): void {
  if (left.capUsd === Infinity) return;
  const { unmetered } = agent.report();
  if (unmetered && !options.unmetered) {
    throw new Failure(`${unmetered} That would leave the cap unenforced.`, "pass --unmetered to start all the same.");
  }
  const why = agent.args ? unmetered : "A command reports no spend.";
  if (why) output.note(`${inert(why)} The cap is not enforced.`);
}

/** Runs the agent, and commits its work. Until that is done, a signal ends only the agent. */
export async function runAgent(agent: Agent, plan: Plan, { args, path, unmetered }: AgentOptions): Promise<Kept> {
  const [meter, record, interruption] = [showMeter(plan), openLedger(plan), new AbortController()];
  let signals = 0;
  function interrupt(name: string): void {
    signals++;
    interruption.abort(`The run was interrupted by ${name}.`);
  }
  // The agent is in a group of its own, so Ctrl-Z would stop the meter alone.
  const carryOn = (): void => undefined;
  process.on("SIGTSTP", carryOn);
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    const outcome = await supervise(agent, {
      ...plan.left,
      folder: plan.worktree.folder,
      path,
      unmetered,
      signal: interruption.signal,
      onLine: meter.onLine,
      onProgress(usd, seconds) {
        record(usd, seconds);
        meter.onProgress(usd, seconds);
      },
    }).finally(meter.clear);
    record(outcome.spentUsd, outcome.seconds);
    // An agent reports the model that the order's name resolves to, so only the user's arguments make it another.
    if (agent.args && !args.some((arg) => /^-m|model/.test(arg)))
      outcome.model = plan.order.record.model ?? outcome.model;

    // A terminal sends its signals to git as well, so an attempt during which one came is repeated.
    for (;;) {
      const [before, attempt] = [signals, keepWork(plan, outcome)];
      await attempt.catch(() => undefined);
      if (signals === before) return await attempt;
    }
  } finally {
    process.off("SIGTSTP", carryOn);
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}
