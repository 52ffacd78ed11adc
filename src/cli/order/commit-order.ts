import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { runGit } from "../../forges/git/run-git.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import { askGit, git, online, stageText, withIndex } from "../git.ts";
import { alreadyOrdered, type Draft } from "./draft-order.ts";

/**
 * The commit that adds the order to the draft's head, signed if the user's commits are, or the head itself if it has that
 * order. No worktree, index or branch is touched.
 */
export async function commitOrder({ checkout, fork, path, text, record }: Draft): Promise<string> {
  const { objects, head } = checkout;
  const file = await objects.file(head, path);
  if (file?.data !== undefined && Buffer.from(file.data).toString() === text) return head;
  // Merged work leaves its order behind, at a path that every branch shares.
  if (file && file.oid !== (await objects.entry(fork, path))?.oid) throw alreadyOrdered(path);

  const tree = await withIndex(checkout, async (index) => {
    await git(index, ["read-tree", head]);
    await stageText(index, path, text);
    return git(index, ["write-tree", "--missing-ok"]);
  });
  const sign = (await askGit(checkout, ["config", "--bool", "commit.gpgsign"])) === "true" ? ["-S"] : [];
  return git(checkout, ["commit-tree", ...sign, "-p", head, tree], `Order: ${record.task}\n`);
}

interface WorktreePlace {
  folder: string;
  exists: boolean;
}

/** The worktree that has the branch, or else where one is to be made: at `asked`, or beside the main one. */
export async function placeWorktree(checkout: Checkout, branch: string, asked?: string): Promise<WorktreePlace> {
  if ((await askGit(checkout, ["check-ref-format", "--branch", branch])) !== branch) {
    throw new Failure(`${quoted(branch)} is not a branch name.`, "give --branch another.");
  }
  const ref = `refs/heads/${branch}`;
  const entries = (await git(checkout, ["worktree", "list", "--porcelain"])).split("\n\n");
  const folderOf = (entry = ""): string => resolve(/^worktree (.*)/.exec(entry)?.[1] ?? "");
  const own = entries.find((entry) => entry.split("\n").includes(`branch ${ref}`));
  if (!own) {
    const main = folderOf(entries[0]);
    const beside = join(dirname(main), `${basename(main, ".git")}-${branch.replace(/[^\p{L}\p{M}\d._-]+/gu, "-")}`);
    return { folder: resolve(asked ?? beside), exists: false };
  }
  if (/^prunable/m.test(own)) {
    const next = "run `git worktree prune`, and this again.";
    throw new Failure(`The worktree of ${quoted(branch)}, ${folderOf(own)}, is gone.`, next);
  }
  // The order keeps the path as it was asked for, should a link lead there.
  const folder = resolve(asked ?? folderOf(own));
  if ((await askGit({ folder }, ["symbolic-ref", "HEAD"])) === ref) return { folder, exists: true };
  throw new Failure(`${quoted(branch)} is checked out at ${folderOf(own)} already.`, "leave out --worktree.");
}

/** Brings the branch and its worktree to the order's commit. It overwrites no file, and keeps all other work there. */
export async function checkOut(
  { checkout, branch, path, text }: Draft,
  place: WorktreePlace,
  commit: string,
): Promise<void> {
  const { folder, exists } = place;
  if (!exists) {
    const what = checkout.branches.local(branch) ? ["--", folder, branch] : ["-b", branch, "--", folder, checkout.head];
    // The user's own post-checkout hook may be what sets a worktree up.
    await runGit(online(checkout.folder), ["worktree", "add", "--quiet", ...what]);
  }
  if (commit === checkout.head) return;
  // `new` may have written the same text there.
  const onDisk = await readFile(join(folder, path), "utf8").catch(() => undefined);
  if (onDisk === text) await git(place, ["update-index", "--add", "--", path]);
  const flags = ["--quiet", "--ff-only", "--no-autostash", "--no-verify-signatures", "--no-overwrite-ignore"];
  await git(place, ["merge", ...flags, commit]).catch((error: Error) => {
    throw error.message.includes("would be overwritten") ? alreadyOrdered(path) : error;
  });
}
