import { rankOf } from "../forges/github/installations/shares.ts";
import type { CommitJob, Job } from "./job.ts";

/** One job that does all that two repeats would. It is as urgent as the more urgent, and a new event ends a back-off. */
export function mergeJobs(older: Job, newer: Job): Job {
  const common = {
    share: rankOf(older.share) < rankOf(newer.share) ? older.share : newer.share,
    failures: Math.min(older.failures ?? 0, newer.failures ?? 0),
  };
  if (older.kind === "commit" && newer.kind === "commit") return { ...mergeCommitJobs(older, newer), ...common };
  if (older.kind === "merged" && newer.kind === "merged")
    return { ...newer, pulls: [...new Set([...older.pulls, ...newer.pulls])], lags: 0, ...common };
  return { ...older, ...newer, ...common };
}

function mergeCommitJobs(older: CommitJob, newer: CommitJob): CommitJob {
  const both = [older, newer];
  const pulls = new Map<number, CommitJob["target"]["pulls"][number]>();
  for (const { number, branch } of both.flatMap(({ target }) => target.pulls)) {
    pulls.set(number, { number, branch: branch ?? pulls.get(number)?.branch });
  }
  const [previous, ...alsoPrevious] = new Set(
    both.flatMap(({ target, alsoPrevious = [] }) => (target.previous ? [target.previous, ...alsoPrevious] : [])),
  );
  return {
    ...newer,
    target: {
      commit: newer.target.commit,
      pulls: [...pulls.values()],
      previous,
      queue: newer.target.queue ?? older.target.queue,
    },
    alsoPrevious,
    force: older.force || newer.force,
    onlyClosed: older.onlyClosed && newer.onlyClosed,
    lags: Math.min(older.lags ?? 0, newer.lags ?? 0),
    withdrawn: older.withdrawn || newer.withdrawn,
    doubtedAt: Math.max(older.doubtedAt ?? 0, newer.doubtedAt ?? 0) || undefined,
  };
}
