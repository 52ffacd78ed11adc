import { withCheckout } from "../../forges/git/checkout/checkout.ts";
import { siteOfRemote } from "../../forges/pick-platform.ts";
import { readDuration } from "../../model/amounts.ts";
import { usualPolicyPath } from "../../model/conventions.ts";
import type { Decision } from "../../model/decision.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import { decisionJson } from "../../report/decision-json.ts";
import { inert } from "../../report/escape.ts";
import { renderDecision } from "../../report/terminal.ts";
import { EXIT, exitCodeOf, GATE_EXITS } from "../exit-code.ts";
import { judgeCheckout, readSetting, type CheckoutOptions } from "../offline/judge-checkout.ts";
import type { Output } from "../output.ts";
import type { Subcommand } from "../subcommand.ts";

type Options = CheckoutOptions & { wait?: boolean; timeout?: string };

export const check: Subcommand<Options> = {
  description:
    "Run the gate, and post nothing. With no argument it judges this worktree, offline and with uncommitted work included. Given a pull request, it gives the App's answer.",
  examples: [
    "ordergate check",
    "ordergate check --base release/2.4",
    "ordergate check 12",
    "ordergate check 12 --wait --timeout 30m",
    "ordergate check acme/widgets#12 --policy stricter.yml",
    "ordergate check https://github.com/acme/widgets/pull/12 --json",
  ],
  exits: GATE_EXITS,
  configure: (command) =>
    command
      .argument("[pull]", "owner/repo#12, a URL, or in a clone a number")
      .option("--wait", "block while the pull request is waiting; one that is merged meanwhile exits 0")
      .option("--timeout <time>", "wait no longer than this, and then exit 3: 90s, 30m (default: no limit)")
      .option("--policy <file>", "try this policy in place of the default branch's")
      .option("--base <branch>", "offline: the target (default: the order's base, else the default branch)")
      .option("--branch <name>", "offline: the pull request's branch (default: the current one)"),

  async run([reference], options, output) {
    const waitMs = waitOf(options);
    if (reference === undefined && waitMs !== undefined) {
      throw new Failure("Only a pull request can be waited for.", "name it, as in `ordergate check 12 --wait`.");
    }
    const decision = await (reference === undefined
      ? checkHere(options, output)
      : checkThere(reference, options, waitMs));
    if (decision === "merged") {
      output.print({ schema: 1, state: decision }, () => "The pull request is merged.");
      return EXIT.passed;
    }
    output.print(decisionJson(decision), (colors) => renderDecision(decision, colors));
    return exitCodeOf(decision.state);
  },
};

function waitOf({ wait, timeout }: Options): number | undefined {
  if (timeout === undefined) return wait ? Infinity : undefined;
  const { value, problem } = readDuration(timeout.trim());
  if (!value) throw new Failure(`--timeout ${quoted(timeout)} ${problem}.`, "write it like 90s or 30m.");
  return value.seconds * 1000;
}

function checkHere(options: CheckoutOptions, output: Output): Promise<Decision> {
  return withCheckout(process.cwd(), async (checkout) => {
    const setting = await readSetting(checkout, (await siteOfRemote(checkout.server)).conventions, options);
    const decision = await judgeCheckout(checkout, setting);
    if (setting.policy.source === "defaults" && checkout.repository.owner) {
      output.note(
        `${inert(setting.defaultBranch.ref)} has no ${usualPolicyPath(setting.conventions)}, so the defaults apply. An owner-wide policy can't be seen offline; give it with --policy.`,
      );
    }
    const { branch, base } = decision.pull;
    if (base && branch === base && decision.refusals.some(({ code }) => code === "order-missing")) {
      output.note(`You are on ${inert(base)}, the target itself. Switch to the work's branch first.`);
    }
    return decision;
  });
}

async function checkThere(
  reference: string,
  { policy, base, branch }: CheckoutOptions,
  waitMs?: number,
): Promise<Decision | "merged"> {
  if (base !== undefined || branch !== undefined) {
    throw new Failure("A pull request has its own branch and base.", "leave out --base and --branch.");
  }
  if (/^[^#]+\.md$/i.test(reference)) {
    throw new Failure(
      "`check` takes no file: it finds the order by the policy's paths.",
      "run it with no argument, or read one file with `ordergate parse`.",
    );
  }
  const { judgeReference } = await import("../judge-reference.ts");
  return judgeReference(reference, policy, waitMs);
}
