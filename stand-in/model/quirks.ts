/** Behaviour that other projects report of GitHub. The gate has to be right with each switch either way. */
export class Quirks {
  /** A force-push or a merge into the branch moves the old head's reviews to the new head. */
  moveReviews = false;
  /** What becomes of a force-pushed head: kept, left off the event, or gone from the repository too. */
  beforeCommit: "kept" | "null" | "collected" = "kept";
  /** `Commit.file` adds a NOT_FOUND error to its null. */
  missingPathError = true;
  activityUnavailable = false;
  /** After each push, this many API reads still see the repository as it was. */
  laggingReads = 0;
  /** A commit's associated pull requests leave out open ones from forks. */
  emptyForkLookup = true;
  /** GraphQL denies a check suite's `app` to every token but that App's own, as it does for a private App. */
  hiddenApps = false;
}
