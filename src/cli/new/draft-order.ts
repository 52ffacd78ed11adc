import type { PolicyFacts } from "../../model/facts.ts";
import { quoted } from "../../model/finding.ts";
import { neededKeys } from "../../gate/order/required-keys.ts";
import { fillPattern } from "../../policy/order-paths.ts";
import type { Checkout } from "../../forges/git/checkout.ts";
import {
  chooseBranches,
  forkPoint,
  type BranchOptions,
  type ChosenBranches,
} from "../../forges/git/choose-branches.ts";
import { readPolicy } from "../../forges/git/read-policy.ts";
import { isBehindLink } from "../../forges/git/working-files.ts";
import type { OrderKey } from "../../model/record.ts";
import { POLICY_PATH } from "../../model/policy.ts";
import { Failure } from "../../model/failure.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import { keyLines, type Values } from "./key-lines.ts";
import { orderPath } from "./order-path.ts";
import { orderText } from "./order-text.ts";

export interface DraftOptions extends BranchOptions {
  task?: string;
  reason?: string;
  model?: string;
  backend?: string;
  capUsd?: string;
  wall?: string;
  review?: string;
  capabilities?: string[];
  worktree?: string;
  policy?: string;
}

export interface Draft extends ChosenBranches {
  policy: PolicyFacts;
  path: string;
  text: string;
  /** Needed keys that no flag gave. */
  lacking: OrderKey[];
}

/** Long enough to stay unambiguous as the repository grows. */
const FORK_POINT_DIGITS = 12;

/** The order that the flags and git's facts make. Nothing is written. */
export async function draftOrder(checkout: Checkout, options: DraftOptions): Promise<Draft> {
  const { branch, defaultBranch, base = defaultBranch } = chooseBranches(checkout, options);
  if (branch === base.branch) {
    throw new Failure(
      `An order is for a branch of its own, and ${quoted(branch)} is the base.`,
      "run `git switch -c BRANCH` first, or pass --branch.",
    );
  }
  const policy = await (options.policy === undefined
    ? readPolicy(checkout, defaultBranch)
    : readPolicyOption(options.policy));
  if (!policy.policy) {
    const [error] = policy.errors;
    throw new Failure(
      `The policy, ${policy.location ?? POLICY_PATH}, is invalid at line ${error?.line ?? 1}. ${error?.message}`,
      error?.next,
    );
  }

  const fork = await forkPoint(checkout, checkout.branches.local(branch) ?? checkout.head, base);
  const { owner, name } = checkout.repository;
  const values: Values = {
    ...options,
    worktree: options.worktree ?? checkout.root,
    branch,
    repo: owner ? `${owner}/${name}` : name,
    base: { name: base.branch, "fork-point": fork.slice(0, FORK_POINT_DIGITS) },
    "cap-usd": options.capUsd,
  };
  const lines = keyLines(values);

  const path = orderPath(policy.policy.order.paths, branch);
  if (!path) throw new Failure("The policy has no place for an order.", 'add one to "order.paths".');
  if (isBehindLink(checkout.root, path)) {
    throw new Failure(
      `${path} lies behind a symbolic link, where git would not see it.`,
      "make the link a real folder.",
    );
  }
  const needed = neededKeys(policy.policy);
  const text = orderText(fillPattern("{slug}", branch), lines, needed);
  return { branch, defaultBranch, base, policy, path, text, lacking: needed.filter((key) => lines[key] === undefined) };
}
