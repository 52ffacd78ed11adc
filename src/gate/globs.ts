import picomatch from "picomatch";

type Matcher = (name: string) => boolean;

/** A policy judges many pull requests, and its patterns are compiled once for all of them. */
const matchers = new WeakMap<string[], Matcher>();

function compile(entries: string[]): Matcher {
  const globs = new Set(entries.flatMap((entry) => [entry, entry.replace(/(?<!\\)[()[\]|]/g, "\\$&")]));
  const patterns = [...globs].flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, flags: "s", windows: false });
  const literals = entries.map((entry) => `${entry.replace(/\/\*\*$/, "")}/`);
  return (name) => matches(name) || literals.some((literal) => `${name}/`.startsWith(literal));
}

/**
 * For paths and branches. Web frameworks name folders `(admin)` and `[id]`. So an entry matches as a glob, as one whose
 * brackets are plain characters, and as the very name that it spells. One that names a folder matches what is in it.
 */
export function matcherOf(entries: string[]): Matcher {
  const matcher = matchers.get(entries) ?? compile(entries);
  matchers.set(entries, matcher);
  return matcher;
}
