import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** People with two accounts write remotes such as `git@github-work:acme/widgets`. `ssh -G` reads its settings and connects to nothing. */
export function resolveSshAlias(alias: string): Promise<string> {
  return promisify(execFile)("ssh", ["-G", "--", alias], { timeout: 5000 }).then(
    ({ stdout }) => /^hostname (\S+)/m.exec(stdout)?.[1] ?? alias,
    () => alias,
  );
}
