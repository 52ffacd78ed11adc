import { statSync } from "node:fs";
import { basename, dirname, isAbsolute, normalize, parse, resolve } from "node:path";
import type { Change } from "../../../model/facts.ts";
import { Failure } from "../../../model/failure.ts";
import { readRemote, parseRemoteUrl, type RemoteUrl } from "../remote.ts";
import { withRepository, type Repository } from "../repository.ts";
import { gitError, runGit, tryGit } from "../run-git.ts";
import { Branches, readRefs } from "./branches.ts";

/** A worktree as it stands. `folder` is its top. */
export interface Checkout extends Repository {
  repository: { owner?: string; name: string };
  remote?: string;
  server?: RemoteUrl["server"];
  head: string;
  branches: Branches;
  /** What `git add -A` would commit, by path. */
  uncommitted: Map<string, Change["kind"]>;
}

/** Opens the worktree that holds `cwd` for the length of `work`. */
export async function withCheckout<T>(cwd: string, work: (checkout: Checkout) => Promise<T>): Promise<T> {
  const reads = [readLayout(cwd), readUncommitted(cwd), readRefs(cwd), readRemote(cwd)] as const;
  // Outside a worktree they all fail, and the first says it best.
  await Promise.allSettled(reads);
  const [{ gitFolder, head, ...place }, uncommitted, refs, remote] = await Promise.all(reads);
  const url = parseRemoteUrl(remote?.url ?? "");
  return withRepository(place, (opened) =>
    work({
      ...opened,
      repository: nameRepository(url, gitFolder),
      remote: remote?.name,
      server: url.server,
      head,
      branches: new Branches(refs, remote?.name),
      uncommitted,
    }),
  );
}

async function readLayout(cwd: string): Promise<{ folder: string; gitFolder: string; shallow: boolean; head: string }> {
  const questions = ["--show-toplevel", "--git-common-dir", "--is-shallow-repository", "--verify", "--quiet", "HEAD"];
  const result = await tryGit(cwd, ["rev-parse", ...questions]);
  const [root, gitFolder, shallow, head] = result.stdout.toString().split("\n");
  if (/not a git repository|must be run in a work tree/.test(result.stderr)) {
    throw new Failure("This folder is not in a git worktree.", "change to the worktree that the order is for.");
  }
  if (!root || !gitFolder) throw gitError(result);
  if (!head) throw new Failure("This branch has no commit yet.", "make a first commit, and branch from it.");
  return { folder: resolve(root), gitFolder: resolve(cwd, gitFolder), shallow: shallow === "true", head };
}

async function readUncommitted(cwd: string): Promise<Checkout["uncommitted"]> {
  const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=dirty"];
  const entries = (await runGit(cwd, ["status", ...options])).split("\0").filter(Boolean);
  return new Map(entries.map((entry) => [entry.slice(3), /^.?D/.test(entry) ? "deleted" : "changed"]));
}

function nameRepository({ server, segments }: RemoteUrl, gitFolder: string): Checkout["repository"] {
  const name = segments.at(-1);
  if (name && !/^\.\.?$/.test(name)) return { owner: server && segments.at(-2), name };
  // A linked worktree's own folder is named for its task. Its git folder is in the main worktree, or is a bare clone.
  const folder = basename(gitFolder);
  return { name: folder.startsWith(".") ? basename(dirname(gitFolder)) : folder.replace(/\.git$/, "") };
}

/** Whether a path is this worktree or another of its clone. Of any other folder it rejects, since another clone may be there. */
export async function isThisWorktree({ folder }: Checkout, path: string): Promise<boolean> {
  if (isSameFolder(path, folder)) return true;
  const listing = await runGit(folder, ["worktree", "list", "--porcelain"]);
  // A worktree that is `prunable` has lost its folder, and a `bare` entry is no worktree.
  const others = listing.split("\n\n").filter((entry) => !/^(?:bare|prunable)/m.test(entry));
  if (others.some((entry) => isSameFolder(path, /^worktree (.*)/.exec(entry)?.[1] ?? folder))) return false;
  throw new Error("the order's worktree is none of this clone's");
}

/** Compares the folders themselves, so links and a file system that ignores case change nothing. */
function isSameFolder(path: string, root: string): boolean {
  // On Windows, looking at a network path signs in to the host that it names.
  const onNetwork = (each: string): boolean => normalize(each).startsWith("\\\\");
  if (!isAbsolute(path) || (onNetwork(path) && parse(normalize(path)).root !== parse(root).root)) return false;
  try {
    const [one, other] = [statSync(path, { bigint: true }), statSync(root, { bigint: true })];
    return one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}
