import type { Decision } from "../model/decision.ts";
import type { Checkout } from "../forges/git/checkout.ts";
import { chooseBranches, type BranchOptions } from "../forges/git/choose-branches.ts";
import { readPolicy } from "../forges/git/read-policy.ts";
import { POLICY_PATH } from "../model/policy.ts";
import { inert } from "../report/inert.ts";
import { judgeCheckout } from "./judge-checkout.ts";
import type { Output } from "./output.ts";
import { readPolicyOption } from "./read-policy-option.ts";

export interface CheckOptions extends BranchOptions {
  policy?: string;
}

/** `ordergate check` with no pull request. */
export async function checkCheckout(checkout: Checkout, options: CheckOptions, output: Output): Promise<Decision> {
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
  const { branch, base } = decision.pull;
  if (base && branch === base && decision.refusals.some(({ code }) => code === "order-missing")) {
    output.note(`You are on ${inert(base)}, the target itself. Switch to the work's branch first.`);
  }
  return decision;
}
