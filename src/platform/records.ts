import type { Time } from "../model/facts.ts";
import type { Merge, PullResults } from "../model/merge.ts";
import type { Links } from "./publisher.ts";

/** A host's own results read back, and the record that it leaves on a merge commit. Each call rejects on a failure. */
export interface Records {
  /**
   * Absent until the forge shows the merge and its commit. `record` posts who merged and the answer that stood, and is
   * absent when that has been done.
   */
  merge(number: number): Promise<{ merge: Merge; record?: (links: Links) => Promise<unknown> } | undefined>;
  /** Those with no record among the merged pull requests that were updated last, as many as one read gives. */
  recentMerges(): Promise<Merge[]>;

  /** What decides whether a repository's badges may be shown, and which of them exist. */
  repository(): Promise<{ isPrivate: boolean; newestPull: number }>;
  pull(number: number): Promise<(PullResults & { closed: boolean }) | undefined>;
  /** The last `count` since a time, newest first, or nothing when it is not certain which those are. */
  lastMerges(count: number, since: Time): Promise<Merge[] | undefined>;
}

/** What a badge needs of a forge. It takes no token and no network. */
export interface BadgeLinks {
  /** The page that the badge leads to. */
  page: string;
  /** The image that shields.io draws from a public repository's results, where it can read this forge. */
  shields?: string;
}
