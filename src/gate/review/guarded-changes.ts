import { quoted } from "../../model/finding.ts";
import { touchedPaths, touches } from "../changes.ts";
import { matcherOf } from "../globs.ts";
import type { Inquiry } from "../inquiry.ts";

function guardedPath(inquiry: Inquiry, entries: string[]): string[] {
  if (entries.length === 0) return [];
  const isGuarded = matcherOf(entries);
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
