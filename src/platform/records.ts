import type { Time } from "../model/facts.ts";
import type { Merge, PullResults } from "../model/merge.ts";

export interface RecordedMerge extends Merge {
  /** The pull requests that this host has a record of on the merge commit. */
  recorded: number[];
}

export interface RecordOptions {
  /** The page that explains each refusal. */
  docsUrl?: string;
  detailsUrl?: string;
  /** Asked just before the write. A worker that has lost its lock says no. */
  mayWrite?: () => boolean | Promise<boolean>;
}

/** A host's own results read back, and the record that it leaves on a merge commit. Each call rejects on a failure. */
export interface Records {
  /** Absent until the forge shows the pull request as merged. */
  merge(number: number): Promise<RecordedMerge | undefined>;
  /** The merged pull requests that were updated last, as many as one read gives. Those with a record may be left out. */
  recentMerges(): Promise<RecordedMerge[]>;
  /** Posts who merged and the answer that stood. It gives false when `mayWrite` said no. */
  write(merge: RecordedMerge & { commit: string }, options: RecordOptions): Promise<boolean>;

  /** What decides whether a repository's badges may be shown, and which of them exist. */
  repository(): Promise<{ isPrivate: boolean; newestPull: number }>;
  pull(number: number): Promise<(PullResults & { closed: boolean; mergedAt?: Time }) | undefined>;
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
