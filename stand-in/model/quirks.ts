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
  /** After a review is submitted, edited or dismissed, this many API reads still see the reviews as they were. */
  laggingReviews = 0;
  /** A new check run or commit status is hidden from this many API reads. */
  laggingChecks = 0;
  /** Which nodes of a commit's checks come back null, with an error, to a fine-grained token. */
  deniedCheckNodes: "runs" | "suites" = "runs";
  /** A job's token is denied `mergeQueue`. */
  queueDenied = false;
  /** A query that could return more nodes than this times out. */
  timeoutAboveNodes = Infinity;
  /** A list of more changed files than this is refused with 422. */
  refuseDiffsAbove = Infinity;
  /** A commit's associated pull requests leave out open ones from forks. */
  emptyForkLookup = true;
  /** GraphQL denies a check suite's `app` to every token but that App's own, as it does for a private App. */
  hiddenApps = false;
}
