import type { Finding } from "./finding.ts";

/** Each bounds work that the author of a branch could otherwise make as large as they like. */
export const MAX_ORDER_VERSIONS = 100;
export const MAX_FORCE_PUSHES = 100;
export const MAX_DELETED_ORDERS = 1000;
export const MAX_NAMED_REVIEWERS = 50;
export const MAX_SIBLINGS = 20;

/** A forge may list no more of a pull request's commits, and every source gives the same answer. */
export const MAX_COMMITS = 250;

/** Of a head that was force-pushed away. It is larger, so that a branch with too many commits can be squashed. */
export const MAX_EARLIER_COMMITS = 1000;

export function tooLarge(what: string): Finding {
  return {
    code: "pull-too-large",
    message: `This pull request has more ${what} than the gate can read, and it never judges a part.`,
    next: "split or squash the work, or open a new pull request for it.",
  };
}
