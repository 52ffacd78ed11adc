import { awaitAnswer } from "../../engine/await-answer.ts";
import { judgeOpenPull } from "../../engine/judge-pull.ts";
import { withCheckout } from "../../forges/git/checkout/checkout.ts";
import { readDuration } from "../../model/amounts.ts";
import { usualPolicyPath } from "../../model/conventions.ts";
import type { Decision } from "../../model/decision.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import { decisionJson } from "../../report/decision-json.ts";
import { inert } from "../../report/escape.ts";
import { renderDecision } from "../../report/terminal.ts";
import { openPull } from "../connect.ts";
import { judgeCheckout, readSetting, type CheckoutOptions } from "../offline/judge-checkout.ts";
import type { Output } from "../output.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import { EXIT, exitCodeOf, GATE_EXITS, type Subcommand } from "../subcommand.ts";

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
    const decision = await (reference === undefined ? checkHere(options, output) : checkThere(reference, options));
    if (decision === "merged") {
      output.print({ state: decision }, () => "The pull request is merged.");
      return EXIT.passed;
    }
    output.print(decisionJson(decision), (colors) => renderDecision(decision, colors));
    return exitCodeOf(decision.state);
  },
};

function waitMsOf({ wait, timeout }: Options): number | undefined {
  if (timeout === undefined) return wait ? Infinity : undefined;
  const { value, problem } = readDuration(timeout.trim());
  if (!value) throw new Failure(`--timeout ${quoted(timeout)} ${problem}.`, "write it like 90s or 30m.");
  return value.seconds * 1000;
}

function checkHere(options: Options, output: Output): Promise<Decision> {
  if (waitMsOf(options) !== undefined) {
    throw new Failure("Only a pull request can be waited for.", "name it, as in `ordergate check 12 --wait`.");
  }
  return withCheckout(process.cwd(), async (checkout) => {
    const setting = await readSetting(checkout, options);
    const decision = await judgeCheckout(setting);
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

async function checkThere(reference: string, options: Options): Promise<Decision | "merged"> {
  const waitMs = waitMsOf(options);
  if (options.base !== undefined || options.branch !== undefined) {
    throw new Failure("A pull request has its own branch and base.", "leave out --base and --branch.");
  }
  if (/^[^#]+\.md$/i.test(reference)) {
    throw new Failure(
      "`check` takes no file: it finds the order by the policy's paths.",
      "run it with no argument, or read one file with `ordergate parse`.",
    );
  }
  const policy = options.policy === undefined ? undefined : await readPolicyOption(options.policy);
  const { platform, number, name } = await openPull(reference, { policy });
  const { withProgress } = await import("../progress.ts");
  if (waitMs !== undefined) return withProgress(`Waiting for ${name}`, () => awaitAnswer(platform, number, waitMs));
  return withProgress(`Reading ${name}`, () => judgeOpenPull(platform, number));
}
