import { quoted } from "../../model/finding.ts";
import type { Branch } from "./branches.ts";
import { CheckoutError } from "./checkout-error.ts";
import type { Checkout } from "./checkout.ts";
import { mergeBase } from "./history.ts";

export interface BranchOptions {
  branch?: string;
  base?: string;
}

export interface ChosenBranches {
  branch: string;
  defaultBranch: Branch;
  /** Only when one was asked for. */
  base?: Branch;
}

export function chooseBranches({ branches, remote }: Checkout, options: BranchOptions): ChosenBranches {
  const fetch = (name: string): string =>
    `\`git fetch ${remote ?? "origin"} ${name}:refs/remotes/${remote ?? "origin"}/${name}\``;
  const branch = options.branch ?? branches.current();
  if (branch === undefined) {
    throw new CheckoutError("HEAD is detached, so the branch is unknown.", "switch to the branch, or pass --branch.");
  }
  const base = options.base === undefined ? undefined : branches.find(options.base);
  if (options.base !== undefined && !base) {
    const next = remote ? `check the name, or run ${fetch("BRANCH")}.` : "check the name.";
    throw new CheckoutError(`This clone has no branch ${quoted(options.base)}.`, next);
  }
  const defaultBranch = branches.default() ?? (base?.branch === branch ? undefined : base);
  if (!defaultBranch) {
    throw new CheckoutError(
      "This clone doesn't show which branch is the default, and the policy comes from there.",
      remote ? `run ${fetch("main")}, or pass --base.` : "pass --base.",
    );
  }
  return { branch, defaultBranch, base };
}

/** Where `head` left `base`. */
export async function forkPoint(checkout: Checkout, head: string, base: Branch): Promise<string> {
  const oid = head === base.oid ? head : await mergeBase(checkout, head, base.oid);
  if (oid) return oid;
  throw checkout.shallow
    ? new CheckoutError(`This shallow clone ends before the branch meets ${base.ref}.`, "run `git fetch --unshallow`.")
    : new CheckoutError(`The branch shares no commit with ${base.ref}.`, "pass the right target as --base.");
}
