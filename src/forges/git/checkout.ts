import { basename, dirname, resolve } from "node:path";
import type { Change } from "../../model/facts.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { Branches, readRefs } from "./branches.ts";
import { CheckoutError } from "./checkout-error.ts";
import { openObjectReader } from "./object-reader.ts";
import { ObjectStore } from "./object-store.ts";
import { parseRemoteUrl } from "./parse-remote-url.ts";
import { readRemote, type Remote } from "./read-remote.ts";
import { gitError, runGit, tryGit } from "./run-git.ts";

/** A worktree as it stands. */
export interface Checkout {
  root: string;
  repository: { owner?: string; name: string };
  remote?: string;
  shallow: boolean;
  head: string;
  branches: Branches;
  /** What `git add -A` would commit, by path. */
  uncommitted: Map<string, Change["kind"]>;
  objects: ObjectStore;
}

/** Opens the worktree that holds `cwd` for the length of `work`. */
export async function withCheckout<T>(cwd: string, work: (checkout: Checkout) => Promise<T>): Promise<T> {
  const reader = openObjectReader(cwd, MAX_ORDER_BYTES);
  try {
    const reads = [readLayout(cwd), readUncommitted(cwd), readRefs(cwd), readRemote(cwd)] as const;
    // Outside a worktree they all fail, and the first says it best.
    await Promise.allSettled(reads);
    const [{ gitFolder, ...layout }, uncommitted, refs, remote] = await Promise.all(reads);
    return await work({
      ...layout,
      repository: nameRepository(remote, gitFolder),
      remote: remote?.name,
      branches: new Branches(refs, remote?.name),
      uncommitted,
      objects: new ObjectStore(reader),
    });
  } finally {
    reader.close();
  }
}

async function readLayout(cwd: string): Promise<{ root: string; gitFolder: string; shallow: boolean; head: string }> {
  const questions = ["--show-toplevel", "--git-common-dir", "--is-shallow-repository", "--verify", "--quiet", "HEAD"];
  const result = await tryGit(cwd, ["rev-parse", ...questions]);
  const [root, gitFolder, shallow, head] = result.stdout.toString().split("\n");
  if (/not a git repository|must be run in a work tree/.test(result.stderr)) {
    throw new CheckoutError("This folder is not in a git worktree.", "change to the worktree that the order is for.");
  }
  if (!root || !gitFolder) throw gitError(result);
  if (!head) throw new CheckoutError("This branch has no commit yet.", "make a first commit, and branch from it.");
  return { root: resolve(root), gitFolder: resolve(cwd, gitFolder), shallow: shallow === "true", head };
}

async function readUncommitted(cwd: string): Promise<Checkout["uncommitted"]> {
  const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty"];
  const entries = (await runGit(cwd, ["status", ...options])).split("\0").filter(Boolean);
  return new Map(entries.map((entry) => [entry.slice(3), /^.?D/.test(entry) ? "deleted" : "changed"]));
}

function nameRepository(remote: Remote | undefined, gitFolder: string): Checkout["repository"] {
  const { server, segments } = parseRemoteUrl(remote?.url ?? "");
  const name = segments.at(-1);
  if (name && !/^\.\.?$/.test(name)) return { owner: server && segments.at(-2), name };
  // A linked worktree's own folder is named for its task. Its git folder is in the main worktree, or is a bare clone.
  const folder = basename(gitFolder);
  return { name: folder.startsWith(".") ? basename(dirname(gitFolder)) : folder.replace(/\.git$/, "") };
}
