import type { Commit } from "../git/objects.ts";
import type { Repository } from "./repository.ts";

/** A push that the API has yet to show. `rewind` undoes it, and returns what redoes it. */
export interface Lag {
  reads: number;
  rewind: () => () => void;
}

/** Call it before the push changes anything. */
export function lagBehind(repo: Repository, branch: string, fresh: Commit[]): Lag {
  const pulls = repo.pullsFrom(branch);
  const snapshot = (): (() => void) => {
    const tip = repo.branches.get(branch);
    const states = pulls.map((pull) => ({ pull, head: pull.head, timeline: [...pull.timeline] }));
    return () => {
      if (tip) repo.branches.set(branch, tip);
      else repo.branches.delete(branch);
      for (const { pull, ...state } of states) Object.assign(pull, state);
    };
  };
  const restorePast = snapshot();
  return {
    reads: repo.github.quirks.laggingReads,
    rewind() {
      const restorePresent = snapshot();
      const hidden = fresh.filter(({ oid }) => repo.store.all.delete(oid));
      restorePast();
      return () => {
        restorePresent();
        for (const commit of hidden) repo.store.all.set(commit.oid, commit);
      };
    },
  };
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
