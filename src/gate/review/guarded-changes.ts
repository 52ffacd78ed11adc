import { quoted } from "../../model/finding.ts";
import { touchedPaths, touches } from "../changes.ts";
import { matcherOf } from "../globs.ts";
import type { Inquiry } from "../inquiry.ts";

/** A touched path that matches, or `undefined` when there are more than the forge will list. */
export function touchedMatch(inquiry: Inquiry, globs: string[]): string[] | undefined {
  const matches = matcherOf(globs);
  const listed = inquiry.pull.changes.find(({ path }) => matches(path));
  return listed ? [listed.path] : touchedPaths(inquiry)?.filter(matches).slice(0, 1);
}

function guardedPath(inquiry: Inquiry): string[] {
  const { paths } = inquiry.policy.review;
  if (paths.length === 0) return [];
  return (
    touchedMatch(inquiry, paths)?.map((path) => `it changes ${quoted(path)}, which matches "review.paths"`) ?? [
      `it changes more files than ${inquiry.facts.conventions.name} lists, so one may match "review.paths"`,
    ]
  );
}

function touching(inquiry: Inquiry, paths: string[], reason: string): string[] {
  return inquiry.each(paths, (path) => touches(inquiry, path)).includes(true) ? [reason] : [];
}

/** The changes that owe a verdict whatever the order says. Each rule gives its reasons as phrases. */
export const GUARDED_CHANGES: ((inquiry: Inquiry) => string[])[] = [
  (inquiry) => touching(inquiry, inquiry.facts.conventions.policyPaths.flat(), "it changes the policy"),
  (inquiry) => touching(inquiry, inquiry.facts.conventions.workflowFolders, "it changes a workflow"),
  guardedPath,
];
