import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { mergeBase } from "../history.ts";
import type { Branch } from "./branches.ts";
import type { Checkout } from "./checkout.ts";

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

/** A word of a command that is printed to be pasted. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** The command that gives a clone, even a shallow one of a single branch, every branch whole and the default's name. */
export function fetchCommand({ remote = "origin", shallow }: Checkout): string {
  const [name, refspec] = [remote, `+refs/heads/*:refs/remotes/${remote}/*`].map(shellWord);
  return `\`git fetch ${shallow ? "--unshallow " : ""}${name} ${refspec} && git remote set-head ${name} --auto\``;
}

export function chooseBranches(checkout: Checkout, options: BranchOptions): ChosenBranches {
  const { branches, remote } = checkout;
  const branch = options.branch ?? branches.current();
  if (branch === undefined) {
    throw new Failure("HEAD is detached, so the branch is unknown.", "switch to the branch, or pass --branch.");
  }
  const base = options.base === undefined ? undefined : branches.find(options.base);
  if (options.base !== undefined && !base) {
    const next = remote ? `check the name, or run ${fetchCommand(checkout)}.` : "check the name.";
    throw new Failure(`This clone has no branch ${quoted(options.base)}.`, next);
  }
  const defaultBranch = branches.default() ?? (base?.branch === branch ? undefined : base);
  if (!defaultBranch) {
    throw new Failure(
      "This clone doesn't show which branch is the default, and the policy comes from there.",
      remote ? `run ${fetchCommand(checkout)}, or pass --base.` : "pass --base.",
    );
  }
  return { branch, defaultBranch, base };
}

/** Where `head` left `base`. */
export async function forkPoint(checkout: Checkout, head: string, base: Branch): Promise<string> {
  const oid = head === base.oid ? head : await mergeBase(checkout, head, base.oid);
  if (oid) return oid;
  throw checkout.shallow
    ? new Failure(`This shallow clone ends before the branch meets ${base.ref}.`, `run ${fetchCommand(checkout)}.`)
    : new Failure(`The branch shares no commit with ${base.ref}.`, "pass the right target as --base.");
}
