import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { tryGit } from "./run-git.ts";

export interface RemoteUrl {
  /** Absent for a path on this machine. It holds no user name or password. */
  server?: { protocol: string; host: string; hostname: string };
  /** The path's segments, without the last one's `.git`. */
  segments: string[];
}

/** In a fork's clone, pull requests go to `upstream`. The order is the one that `gh` uses. */
const PREFERRED = ["upstream", "github", "origin"];

/** Reads the forms that git takes: a URL, `user@host:path`, or a local path. */
export function parseRemoteUrl(text: string): RemoteUrl {
  const url = URL.parse(text.includes("://") ? text : text.replace(/^([^/\\:]{2,}):\/?/, "ssh://$1/"));
  const server = url?.host ? { protocol: url.protocol, host: url.host, hostname: url.hostname } : undefined;
  const path = (url && server ? url.pathname : text).replace(/\.git[/\\]*$/, "");
  return { server, segments: path.split(/[/\\]/).filter(Boolean) };
}

/** The remote that pull requests go to. Absent when there is none, or no repository. */
export async function readRemote(cwd: string): Promise<{ name: string; url: string } | undefined> {
  const lines = (await tryGit(cwd, ["remote", "-v"])).stdout.toString().matchAll(/^(.+?)\t(.+) \(fetch\)/gm);
  const remotes = Array.from(lines, ([, name = "", url = ""]) => ({ name, url }));
  const names = [...(remotes.length > 1 ? await chosenInGh(cwd) : []), ...PREFERRED];
  return names.flatMap((wanted) => remotes.filter(({ name }) => name === wanted))[0] ?? remotes[0];
}

/** The remote that `gh repo set-default` has marked. */
async function chosenInGh(cwd: string): Promise<string[]> {
  const { stdout } = await tryGit(cwd, ["config", "--get-regexp", String.raw`^remote\..*\.gh-resolved$`]);
  return Array.from(stdout.toString().matchAll(/^remote\.(.+)\.gh-resolved base$/gm), ([, name = ""]) => name);
}

/** People with two accounts write remotes such as `git@github-work:acme/widgets`. `ssh -G` reads its settings and connects to nothing. */
export function resolveSshAlias(alias: string): Promise<string> {
  return promisify(execFile)("ssh", ["-G", "--", alias], { timeout: 5000 }).then(
    ({ stdout }) => /^hostname (\S+)/m.exec(stdout)?.[1] ?? alias,
    () => alias,
  );
}
