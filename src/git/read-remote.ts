import { tryGit } from "./run-git.ts";

export interface Remote {
  name: string;
  url: string;
}

/** In a fork's clone, pull requests go to `upstream`. The order is the one that `gh` uses. */
const PREFERRED = ["upstream", "github", "origin"];

/** The remote that pull requests go to. Absent when there is none, or no repository. */
export async function readRemote(cwd: string): Promise<Remote | undefined> {
  const { stdout } = await tryGit(cwd, ["remote", "-v"]);
  const remotes = [...stdout.toString().matchAll(/^(.+?)\t(.+) \(fetch\)/gm)].map(([, name = "", url = ""]) => ({
    name,
    url,
  }));
  return PREFERRED.flatMap((preferred) => remotes.filter(({ name }) => name === preferred))[0] ?? remotes[0];
}
