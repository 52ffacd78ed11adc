import picomatch from "picomatch";
import { POLICY_PATH, type Policy } from "../../model/policy.ts";
import { touchedPaths, touches } from "../changes.ts";
import { quoted } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";

/** A policy judges many pull requests, and its patterns are compiled once for all of them. */
const matchers = new WeakMap<string[], picomatch.Matcher>();

function matcherOf(globs: string[]): picomatch.Matcher {
  // A pattern that names a folder guards what is in it.
  const patterns = globs.flatMap((glob) => [glob, `${glob}/**`]);
  return picomatch(patterns, { dot: true, flags: "s", windows: false });
}

function guardedPath(inquiry: Inquiry, globs: string[]): string[] {
  if (globs.length === 0) return [];
  const isGuarded = matchers.get(globs) ?? matcherOf(globs);
  matchers.set(globs, isGuarded);
  const listed = inquiry.pull.changes.find(({ path }) => isGuarded(path));
  const paths = listed ? [listed.path] : touchedPaths(inquiry);
  if (!paths) return [`it changes more files than GitHub lists, so one may match "review.paths"`];
  const match = paths.find((path) => isGuarded(path));
  return match === undefined ? [] : [`it changes ${quoted(match)}, which matches "review.paths"`];
}

/** The changes that owe a verdict whatever the order says, as phrases. */
export function guardedChanges(inquiry: Inquiry, policy: Policy): string[] {
  return inquiry
    .each(
      [
        () => (touches(inquiry, POLICY_PATH) ? ["it changes the policy"] : []),
        () => (touches(inquiry, ".github/workflows") ? ["it changes a workflow"] : []),
        () => guardedPath(inquiry, policy.review.paths),
      ],
      (rule) => rule(),
    )
    .flat();
}
