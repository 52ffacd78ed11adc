import type { BranchReply } from "../facts/replies.ts";

/**
 * Gitea applies the rule of `main` to `MAIN` too, and lets a writer give that name to a branch with any content. So the
 * rule says which branch it is for, in a required check that the gate's own status satisfies.
 */
export function branchPattern(name: string): string {
  return `{ordergate,branch-${encodeURIComponent(name)}}`;
}

/** The one among a rule's required checks that names its branch. The rule of a pattern has none. */
export function pinnedBranch(contexts: string[]): string | undefined {
  return contexts.find((context) => context.startsWith("{ordergate,branch-"));
}

export function isPinnedElsewhere(branch: Pick<BranchReply, "name" | "status_check_contexts">): boolean {
  const pinned = pinnedBranch(branch.status_check_contexts ?? []);
  return pinned !== undefined && pinned !== branchPattern(branch.name);
}
