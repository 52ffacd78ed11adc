import type { Commit } from "../git/objects.ts";
import type { Pull } from "./pull.ts";
import type { Repository } from "./repository.ts";

/** A change that the API has yet to show. `rewind` undoes it, and returns what redoes it. */
export interface Lag {
  reads: number;
  rewind: () => () => void;
}

/** Hides the coming change from some reads. `snapshot` returns what restores the state that it found. */
function lag({ github }: Repository, reads: number, snapshot: () => () => void): void {
  if (reads <= 0) return;
  const restorePast = snapshot();
  github.lags.add({
    reads,
    rewind() {
      const restorePresent = snapshot();
      restorePast();
      return restorePresent;
    },
  });
}

function snapshotOf<T>(list: T[]): () => void {
  const items = [...list];
  return () => void list.splice(0, Infinity, ...items);
}

/** Call it before the push changes anything. */
export function lagPush(repo: Repository, branch: string, fresh: Commit[]): void {
  const pulls = repo.pullsFrom(branch);
  let pushed = false;
  lag(repo, repo.github.quirks.laggingReads, () => {
    const tip = repo.branches.get(branch);
    const states = pulls.map((pull) => ({ pull, head: pull.head, timeline: [...pull.timeline] }));
    const shown = fresh.filter(({ oid }) => pushed && repo.store.all.has(oid));
    return () => {
      if (tip) repo.branches.set(branch, tip);
      else repo.branches.delete(branch);
      for (const { pull, ...state } of states) Object.assign(pull, state);
      for (const { oid } of fresh) repo.store.all.delete(oid);
      for (const commit of shown) repo.store.all.set(commit.oid, commit);
    };
  });
  pushed = true;
}

/** Call it before a review is submitted, edited or dismissed. */
export function lagReviews(pull: Pull): void {
  lag(pull.repo, pull.repo.github.quirks.laggingReviews, () => {
    const lists = [
      snapshotOf(pull.reviews),
      snapshotOf(pull.timeline),
      ...pull.reviews.map(({ edits }) => snapshotOf(edits)),
    ];
    const states = pull.reviews.map((review) => ({ review, state: review.state, body: review.body }));
    return () => {
      for (const restore of lists) restore();
      for (const { review, ...state } of states) Object.assign(review, state);
    };
  });
}

/** Call it before a check run or a status joins its list. */
export function lagResult(repo: Repository, list: unknown[]): void {
  lag(repo, repo.github.quirks.laggingChecks, () => snapshotOf(list));
}

export function readLagging<T>(lags: Set<Lag>, read: () => T): T {
  const redos = [...lags].reverse().map((lag) => lag.rewind());
  for (const lag of lags) if (--lag.reads <= 0) lags.delete(lag);
  try {
    return read();
  } finally {
    for (const redo of redos.reverse()) redo();
  }
}
