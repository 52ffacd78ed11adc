import type { Decision } from "../../gate/decision.ts";
import { withCheckout } from "../../git/checkout.ts";
import { chooseBranches, type BranchOptions } from "../../git/choose-branches.ts";
import { readPolicy } from "../../git/read-policy.ts";
import { POLICY_PATH } from "../../policy/policy.ts";
import { decisionJson } from "../../report/decision-json.ts";
import { renderDecision } from "../../report/terminal-decision.ts";
import { inert } from "../../report/terminal.ts";
import { exitCodeOf } from "../exit-code.ts";
import { Failure } from "../failure.ts";
import { judgeCheckout } from "../judge-checkout.ts";
import type { Output } from "../output.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import type { Subcommand } from "../subcommand.ts";

interface Options extends BranchOptions {
  policy?: string;
}

export const check: Subcommand<Options> = {
  description:
    "Run the gate, and post nothing. With no argument it judges this worktree, offline and with uncommitted work included. Given a pull request, it gives the App's answer.",
  examples: [
    "ordergate check",
    "ordergate check --base release/2.4",
    "ordergate check 12",
    "ordergate check acme/widgets#12 --policy stricter.yml",
    "ordergate check https://github.com/acme/widgets/pull/12 --json",
  ],
  configure: (command) =>
    command
      .argument("[pull]", "owner/repo#12, a URL, or in a clone a number")
      .option("--policy <file>", "try this policy in place of the default branch's")
      .option("--base <branch>", "offline: the target (default: the order's base, else the default branch)")
      .option("--branch <name>", "offline: the pull request's branch (default: the current one)"),

  async run([reference], options, output) {
    const decision = await (reference === undefined ? checkHere(options, output) : checkThere(reference, options));
    output.print(decisionJson(decision), (colors) => renderDecision(decision, colors));
    return exitCodeOf(decision.state);
  },
};

function checkHere(options: Options, output: Output): Promise<Decision> {
  return withCheckout(process.cwd(), async (checkout) => {
    const branches = chooseBranches(checkout, options);
    const policy = await (options.policy === undefined
      ? readPolicy(checkout, branches.defaultBranch)
      : readPolicyOption(options.policy));
    const decision = await judgeCheckout(checkout, { ...branches, policy });
    if (policy.source === "defaults" && checkout.repository.owner) {
      output.note(
        `${inert(branches.defaultBranch.ref)} has no ${POLICY_PATH}, so the defaults apply. An owner-wide policy can't be seen offline; give it with --policy.`,
      );
    }
    return decision;
  });
}

async function checkThere(reference: string, { policy, base, branch }: Options): Promise<Decision> {
  if (base !== undefined || branch !== undefined) {
    throw new Failure("A pull request has its own branch and base.", "leave out --base and --branch.");
  }
  const { judgeReference } = await import("../judge-reference.ts");
  return judgeReference(reference, policy === undefined ? undefined : await readPolicyOption(policy));
}
