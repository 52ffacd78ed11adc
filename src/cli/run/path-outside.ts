import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, sep } from "node:path";

/** A PATH less its folders in the worktree that holds `cwd`, such as the one that npx adds. An agent can put a `git` there. */
export function pathOutside(cwd: string, path: string): string {
  let top = cwd;
  while (!existsSync(join(top, ".git"))) {
    if (dirname(top) === top) return path;
    top = dirname(top);
  }
  const isInside = (folder: string): boolean => (folder + sep).startsWith(top + sep);
  return path
    .split(delimiter)
    .filter(
      (folder) => isAbsolute(folder) && !isInside(folder) && !(existsSync(folder) && isInside(realpathSync(folder))),
    )
    .join(delimiter);
}
