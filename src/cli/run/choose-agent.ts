import type { Agent, Assignment } from "../../agents/backend.ts";
import { plainCommand } from "../../agents/command.ts";
import { shellWord } from "../../forges/git/checkout/choose-branches.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import type { Plan } from "./plan-run.ts";

/** The list of prices is large, so it loads with a backend that needs it. */
const BACKENDS = new Map<string, () => Promise<(assignment: Assignment) => Agent>>([
  ["claude-code", async () => (await import("../../agents/claude-code.ts")).claudeCode],
  ["codex", async () => (await import("../../agents/codex.ts")).codex],
]);

function instructionsFor({ order, returnPath }: Plan): string {
  return `---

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

/** The order's backend, or the user's command for one that isn't built in. `show` takes a line of a command's output. */
export async function chooseAgent(
  plan: Plan,
  command: string | undefined,
  args: string[],
  show: (line: string) => void,
): Promise<Agent> {
  const { backend, model } = plan.order.record;
  const assignment = { order: plan.text, instructions: instructionsFor(plan), model, capUsd: plan.left.capUsd, args };
  const load = BACKENDS.get(backend?.toLowerCase() ?? "");
  if (load && command !== undefined) {
    throw new Failure(
      `The order's backend is ${backend}, which is started and metered without --command.`,
      "leave out --command, and put the agent's arguments after `--`.",
    );
  }
  if (load) return (await load())(assignment);
  if (command?.trim()) return plainCommand([command, ...args.map(shellWord)].join(" "), assignment, show);
  throw new Failure(
    backend === undefined ? "The order names no backend." : `The backend ${quoted(backend)} is not built in.`,
    "give its command line as --command, or have the order name claude-code or codex.",
  );
}
