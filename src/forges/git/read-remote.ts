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
  const names = [...(remotes.length > 1 ? await chosenInGh(cwd) : []), ...PREFERRED];
  return names.flatMap((wanted) => remotes.filter(({ name }) => name === wanted))[0] ?? remotes[0];
}

/** The remote that `gh repo set-default` has marked. */
async function chosenInGh(cwd: string): Promise<string[]> {
  const { stdout } = await tryGit(cwd, ["config", "--get-regexp", String.raw`^remote\..*\.gh-resolved$`]);
  return Array.from(stdout.toString().matchAll(/^remote\.(.+)\.gh-resolved base$/gm), ([, name = ""]) => name);
}
