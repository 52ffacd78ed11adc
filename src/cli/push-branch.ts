import { setTimeout as sleep } from "node:timers/promises";
import type { Checkout } from "../forges/git/checkout/checkout.ts";
import { parseRemoteUrl } from "../forges/git/remote.ts";
import { runGit, tryGit } from "../forges/git/run-git.ts";
import { Failure } from "../model/failure.ts";
import type { Platform } from "../platform/platform.ts";
import type { BranchPull, HeadBranch } from "../platform/pulls.ts";

/** An agent can write to a hook that the worktree holds, and a formatter's hook would change a signed text. */
export const NO_HOOKS = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];

/** In milliseconds. A forge moves a pull request's head some time after the push. */
const PAUSES = [100, 200, 400, 800, 1500, 3000, 6000, 12_000];

/** Runs git as the user would, free to reach a remote and to ask for a password. */
export function runGitOnline(folder: string, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  const unset = { GIT_ALLOW_PROTOCOL: undefined, GIT_TERMINAL_PROMPT: undefined, GIT_NO_LAZY_FETCH: undefined };
  return runGit({ folder, env: { ...unset, ...process.env, ...env } }, args);
}

export interface PushTarget extends HeadBranch {
  remote: string;
}

/** The remote that a branch is pushed to. In a fork's clone that is not the one that pull requests go to. */
export async function pushTarget(
  { folder, remote: upstream, repository }: Checkout,
  branch: string,
): Promise<PushTarget> {
  const ask = async (...args: string[]): Promise<string> => (await tryGit(folder, args)).stdout.toString().trim();
  const keys = [`branch.${branch}.pushRemote`, "remote.pushDefault", `branch.${branch}.remote`];
  const [remotes, ...chosen] = await Promise.all([ask("remote"), ...keys.map((key) => ask("config", "--get", key))]);
  const remote = [...chosen, "origin", upstream].find((name) => name && remotes.split("\n").includes(name));
  if (!remote) throw new Failure("This clone has no remote to push to.", "add one with `git remote add`.");
  const { server, segments } = parseRemoteUrl(await ask("remote", "get-url", "--", remote));
  const owner = server && segments.at(-2);
  return { remote, branch, owner: owner === repository.owner ? undefined : owner };
}

/** Pushes one commit as the branch, never by force. */
export async function pushCommit(
  folder: string,
  { remote, branch }: PushTarget,
  commit: string,
  env?: NodeJS.ProcessEnv,
): Promise<void> {
  const push = ["push", "--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
  await runGitOnline(folder, [...NO_HOOKS, ...push, "--", remote, `${commit}:refs/heads/${branch}`], env);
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
