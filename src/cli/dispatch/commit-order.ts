import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { forkPoint } from "../../forges/git/checkout/choose-branches.ts";
import { isBehindLink } from "../../forges/git/checkout/working-files.ts";
import { runGit, tryGit } from "../../forges/git/run-git.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import { alreadyOrdered, type Draft } from "../new/draft-order.ts";
import { NO_HOOKS, runGitOnline } from "../push-branch.ts";

export interface Place {
  folder: string;
  exists: boolean;
}

/** The worktree that has the branch, or else where one is to be made: at `asked`, or beside the main one. */
export async function placeWorktree({ folder }: Checkout, branch: string, asked?: string): Promise<Place> {
  const [listing, format] = await Promise.all([
    runGit(folder, ["worktree", "list", "--porcelain"]),
    tryGit(folder, ["check-ref-format", "--branch", branch]),
  ]);
  if (format.stdout.toString() !== `${branch}\n`)
    throw new Failure(`${quoted(branch)} is not a branch name.`, "give --branch another.");
  const entries = listing.split("\n\n").map((entry) => entry.split("\n"));
  const pathOf = ([first = ""]: string[] = []): string => resolve(first.slice("worktree ".length));
  const own = entries.find((lines) => lines.includes(`branch refs/heads/${branch}`));
  if (own?.some((line) => line.startsWith("prunable"))) {
    throw new Failure(
      `The worktree of ${quoted(branch)}, ${pathOf(own)}, is gone.`,
      "run `git worktree prune`, and this again.",
    );
  }
  const main = pathOf(entries[0]);
  const beside = join(dirname(main), `${basename(main, ".git")}-${branch.replace(/[^\p{L}\p{M}\d._-]+/gu, "-")}`);
  // The order keeps the path as it was asked for, should a link lead there.
  const wanted = asked === undefined ? undefined : resolve(asked);
  if (own && wanted && !(await hasBranch(wanted, branch))) {
    throw new Failure(`${quoted(branch)} is checked out at ${pathOf(own)} already.`, "leave out --worktree.");
  }
  return { folder: wanted ?? (own ? pathOf(own) : beside), exists: !!own };
}

async function hasBranch(folder: string, branch: string): Promise<boolean> {
  return (await runGit(folder, ["symbolic-ref", "HEAD"]).catch(() => "")) === `refs/heads/${branch}\n`;
}

/** Whether the branch has the draft already. It rejects if the branch has written another order there. */
export async function isCommitted(atTip: Checkout, { path, text, base }: Draft): Promise<boolean> {
  const { objects, head } = atTip;
  const file = await objects.file(head, path);
  if (!file) return false;
  if (file.data !== undefined && Buffer.from(file.data).toString() === text) return true;
  // Merged work leaves its order behind, at a path that every branch shares.
  if ((await objects.entry(await forkPoint(atTip, head, base), path))?.oid === file.oid) return false;
  throw alreadyOrdered(path);
}

export async function addWorktree({ folder, head, branches }: Checkout, place: Place, branch: string): Promise<void> {
  const what = branches.local(branch)
    ? ["--", place.folder, branch]
    : ["--no-track", "-b", branch, "--", place.folder, head];
  await runGitOnline(folder, ["worktree", "add", "--quiet", ...what]);
}

/** Commits the order alone, signed if the user's commits are. */
export async function commitOrder(folder: string, { path, text }: Draft, task: string): Promise<void> {
  const git = (...args: string[]): Promise<string> => runGit(folder, [...NO_HOOKS, "--literal-pathspecs", ...args]);
  const file = join(folder, path);
  if (isBehindLink(folder, path))
    throw new Failure(`${path} lies behind a symbolic link.`, "make the link a real folder.");
  // An attempt that failed may have left the same text. Any other is someone's work.
  if (await git("status", "--porcelain", "--ignored", "--untracked-files=all", "--", path)) {
    const [onDisk, drafted] = [
      await git("hash-object", "--", path),
      await runGit(folder, ["hash-object", "--stdin"], text),
    ];
    if (onDisk !== drafted) throw alreadyOrdered(path);
  }
  await mkdir(dirname(file), { recursive: true });
  await rm(file, { force: true });
  await writeFile(file, text);
  await git("add", "--force", "--sparse", "--", path);
  await git("commit", "--quiet", "--message", `Order: ${task}`, "--only", "--", path);
}
