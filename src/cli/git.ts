import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Checkout } from "../forges/git/checkout/checkout.ts";
import { parseRemoteUrl, readRemote } from "../forges/git/remote.ts";
import { runGit } from "../forges/git/run-git.ts";
import { Failure } from "../model/failure.ts";
import type { Platform } from "../platform/platform.ts";
import type { BranchPull, HeadBranch } from "../platform/pulls.ts";

/** Where git runs. `env` takes the place of the user's environment. */
export interface Place {
  folder: string;
  env?: NodeJS.ProcessEnv;
}

/** An agent can write to a hook that the worktree holds, and a formatter's hook would change a signed text. */
const NO_HOOKS = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];

/** In milliseconds. A forge moves a pull request's head some time after the push. */
const PAUSES = [100, 200, 400, 800, 1500, 3000, 6000, 12_000];

/** Runs git with no hook. */
export async function git(place: Place, args: string[], input?: string): Promise<string> {
  return (await runGit(place, [...NO_HOOKS, ...args], input)).replace(/\n$/, "");
}

/** The same, for a question to which a failure means "none". */
export function askGit(place: Place, args: string[]): Promise<string | undefined> {
  return git(place, args).catch(() => undefined);
}

/** Here git is as free as the user's own, to reach a remote and to ask for a password. */
export function online(folder: string, env?: NodeJS.ProcessEnv): Place {
  const unset = { GIT_ALLOW_PROTOCOL: undefined, GIT_TERMINAL_PROMPT: undefined, GIT_NO_LAZY_FETCH: undefined };
  return { folder, env: { ...unset, ...process.env, ...env } };
}

/** Gives git an index of its own, at `file`, for the length of `work`. */
export async function withIndex<T>(
  { folder, env = process.env }: Place,
  work: (place: Place, file: string) => Promise<T>,
): Promise<T> {
  const scratch = await mkdtemp(join(tmpdir(), "ordergate-"));
  const file = join(scratch, "index");
  try {
    return await work({ folder, env: { ...env, GIT_INDEX_FILE: file } }, file);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Puts a text in the index as it is, whatever would ignore or convert it. It gives the blob. */
export async function stageText(place: Place, path: string, text: string, flags: string[] = []): Promise<string> {
  const blob = await git(place, ["hash-object", "-w", "--stdin"], text);
  await git(place, ["update-index", "--add", ...flags, "--cacheinfo", "100644", blob, path]);
  return blob;
}

/** Fetches from the remote that pull requests go to: these branches, or else what the clone follows. It gives its name. */
export async function fetchRemote(branches: string[] = []): Promise<string> {
  const { name = "origin" } = (await readRemote(process.cwd())) ?? {};
  const refspecs = [...new Set(branches)].map((branch) => `+refs/heads/${branch}:refs/remotes/${name}/${branch}`);
  await git(online(process.cwd()), ["fetch", "--quiet", "--no-tags", "--", name, ...refspecs]);
  return name;
}

interface PushTarget extends HeadBranch {
  remote: string;
}

/** The remote that a branch is pushed to. In a fork's clone that is not the one that pull requests go to. */
export async function pushTarget(checkout: Checkout, branch: string): Promise<PushTarget> {
  const chosen = await git(checkout, ["for-each-ref", "--format=%(push:remotename)", `refs/heads/${branch}`]);
  const remotes = (await git(checkout, ["remote"])).split("\n");
  const remote = [chosen, "origin", checkout.remote].find((name) => name && remotes.includes(name));
  if (!remote) throw new Failure("This clone has no remote to push to.", "add one with `git remote add`.");
  const { server, segments } = parseRemoteUrl(await git(checkout, ["remote", "get-url", "--", remote]));
  const owner = server && segments.at(-2);
  return { remote, branch, owner: owner === checkout.repository.owner ? undefined : owner };
}

/** Pushes one commit as the branch, never by force. */
export async function pushCommit(place: Place, { remote, branch }: PushTarget, commit: string): Promise<void> {
  const flags = ["--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
  await git(place, ["push", ...flags, "--", remote, `${commit}:refs/heads/${branch}`]);
}

/** The branch's open pull request into `base`, or its only one, once the forge shows it at the commit that was pushed. */
export async function pullAt(
  { pulls }: Platform,
  head: HeadBranch,
  base: string | undefined,
  commit: string,
): Promise<BranchPull | undefined> {
  for (let attempt = 0; ; attempt++) {
    const open = await pulls.from(head);
    const pull = open.length === 1 ? open[0] : open.find((one) => one.base === base);
    if (!pull || pull.head === commit) return pull;
    if (attempt === PAUSES.length)
      throw new Failure(`Pull request #${pull.number} does not show the commit that was pushed.`);
    await sleep(PAUSES[attempt]);
  }
}
