import picomatch from "picomatch";
import { memoize } from "./memoize.ts";

/**
 * For paths and branches. Web frameworks name folders `(admin)` and `[id]`. So an entry matches as a glob, as one whose
 * brackets are plain characters, and as the very name that it spells. One that names a folder matches what is in it.
 */
export const matcherOf = memoize((entries: string[]): ((name: string) => boolean) => {
  const globs = new Set(entries.flatMap((entry) => [entry, entry.replace(/(?<!\\)[()[\]|]/g, "\\$&")]));
  const patterns = [...globs].flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, flags: "s", windows: false });
  const literals = entries.map((entry) => `${entry.replace(/\/\*\*$/, "")}/`);
  return (name) => matches(name) || literals.some((literal) => `${name}/`.startsWith(literal));
});
