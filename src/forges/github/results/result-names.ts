/** The check run or commit status that a branch rule requires. */
export const GATE_NAME = "ordergate";

/** The check run that carries the record when a commit status is the gate. */
export const RECORD_NAME = "ordergate record";

/** The final record, on the merge commit. Under this name it satisfies no rule that requires the gate. */
export const MERGED_NAME = "ordergate merged";

/** How a host gates: with a check run, or with a commit status. */
export type Posts = "check" | "status";

export function checkNameFor(posts: Posts): string {
  return posts === "check" ? GATE_NAME : RECORD_NAME;
}

/** The App behind every workflow's own token. */
export const WORKFLOWS_APP = "github-actions";
