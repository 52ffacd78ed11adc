import picomatch from "picomatch";
import { quoted } from "../../model/finding.ts";
import { touchedPaths, touches } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";

/** A policy judges many pull requests, and its patterns are compiled once for all of them. */
const matchers = new WeakMap<string[], (path: string) => boolean>();

/**
 * Web frameworks name folders `(admin)` and `[id]`. So an entry matches as a glob, as one whose brackets are plain
 * characters, and as the very path that it spells. One that names a folder guards what is in it.
 */
function matcherOf(entries: string[]): (path: string) => boolean {
  const globs = new Set(entries.flatMap((entry) => [entry, entry.replace(/(?<!\\)[()[\]|]/g, "\\$&")]));
  const patterns = [...globs].flatMap((glob) => [glob, `${glob}/**`]);
  const matches = picomatch(patterns, { dot: true, flags: "s", windows: false });
  const literals = entries.map((entry) => `${entry.replace(/\/\*\*$/, "")}/`);
  return (path) => matches(path) || literals.some((literal) => `${path}/`.startsWith(literal));
}

function guardedPath(inquiry: Inquiry, entries: string[]): string[] {
  if (entries.length === 0) return [];
  const isGuarded = matchers.get(entries) ?? matcherOf(entries);
  matchers.set(entries, isGuarded);
  const listed = inquiry.pull.changes.find(({ path }) => isGuarded(path));
  const paths = listed ? [listed.path] : touchedPaths(inquiry);
  if (!paths)
    return [`it changes more files than ${inquiry.facts.conventions.name} lists, so one may match "review.paths"`];
  const match = paths.find(isGuarded);
  return match === undefined ? [] : [`it changes ${quoted(match)}, which matches "review.paths"`];
}

/** The changes that owe a verdict whatever the order says, as phrases. */
export function guardedChanges(inquiry: Inquiry): string[] {
  const { policyPaths, workflowFolders } = inquiry.facts.conventions;
  const touching = (paths: string[], reason: string): string[] =>
    inquiry.each(paths, (path) => touches(inquiry, path)).includes(true) ? [reason] : [];
  return inquiry.gather(
    [
      () => touching(policyPaths.flat(), "it changes the policy"),
      () => touching(workflowFolders, "it changes a workflow"),
      () => guardedPath(inquiry, inquiry.policy.review.paths),
    ],
    (rule) => rule(),
  );
}
