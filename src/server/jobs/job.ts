import type { AskedTask } from "../../engine/merge/merge-when-asked.ts";
import type { MergesTask } from "../../engine/reconcile/reconcile-merges.ts";
import type { CommitTask } from "../../engine/reconcile/reconcile.ts";
import type { PullHint } from "../../model/target.ts";
import { PRIORITIES, type Priority, type Task } from "../../platform/app.ts";

/** A flood of reviews on one commit leaves a job no larger than this. */
const MAX_AWAITED_REVIEWS = 50;

export interface Place {
  /** The name of a `ForgeApp`. */
  forge: string;
  /** 0 for work that is no installation's. */
  installation: number;
  priority: Priority;
}

type Work =
  | (Task & { kind: "commit" } & CommitTask &
      AskedTask & {
        /** Heads that repeats replaced, besides `target.previous`. */ alsoPrevious?: string[];
      })
  | (Task & { kind: "merged" } & MergesTask)
  | (Task & { kind: "repository" | "installation" })
  /** Judge an installation's open pull requests as far as the sweep's budget goes, from where that last ran out. */
  | { kind: "sweep"; after?: { repository: number; pull: number } }
  /** Start a sweep of each of a forge's installations. */
  | { kind: "round" };

/** Jobs hold identifiers only. A new kind needs a member above, a case in `keyOf`, and one in `run-job.ts`. */
export type Job = Work & Place & { /** Tries in a row that have failed. */ failures?: number };

export type JobOf<Kind extends Job["kind"]> = Job & { kind: Kind };

export function placeOf({ forge, installation, priority }: Place): Place {
  return { forge, installation, priority };
}

/** A lower rank runs first. */
export function rankOf({ priority }: Place): number {
  return PRIORITIES.indexOf(priority);
}

/** Jobs of one installation share a lane, so that its backlog holds up nobody else. */
export function laneOf({ forge, installation }: Place): string {
  return `${forge}/${installation}`;
}

/** Jobs with one key are repeats: they are merged, and run one at a time. */
export function keyOf(job: Job): string {
  const start = `${job.forge}/${job.kind}`;
  switch (job.kind) {
    case "commit":
      return `${start}/${job.repository.id}/${job.target.commit}`;
    case "merged":
      return `${start}/${job.repository.id}/${job.commit}`;
    case "repository":
      return `${start}/${job.repository.id}/${job.base ?? ""}`;
    case "installation":
    case "sweep":
    case "round":
      return `${start}/${job.installation}`;
  }
}

/** One job that does all that two repeats would. It is as urgent as the more urgent, and a new event ends a back-off. */
export function mergeJobs(older: Job, newer: Job): Job {
  const common = {
    priority: (rankOf(older) < rankOf(newer) ? older : newer).priority,
    failures: Math.min(older.failures ?? 0, newer.failures ?? 0),
  };
  if (older.kind === "commit" && newer.kind === "commit") return { ...mergeCommitJobs(older, newer), ...common };
  if (older.kind === "merged" && newer.kind === "merged")
    return { ...newer, pulls: [...new Set([...older.pulls, ...newer.pulls])], paused: 0, ...common };
  return { ...older, ...newer, ...common };
}

function mergeCommitJobs(older: JobOf<"commit">, newer: JobOf<"commit">): JobOf<"commit"> {
  const both = [older, newer];
  const pulls = new Map<number, PullHint>();
  for (const { number, branch } of both.flatMap(({ target }) => target.pulls)) {
    pulls.set(number, { number, branch: branch ?? pulls.get(number)?.branch });
  }
  const [previous, ...alsoPrevious] = new Set(
    both.flatMap(({ target, alsoPrevious = [] }) => (target.previous ? [target.previous, ...alsoPrevious] : [])),
  );
  const hints = both.flatMap(({ target }) => target.reviews ?? []);
  const reviews = [...new Map(hints.map((hint) => [`${hint.change} ${hint.id}`, hint])).values()];
  return {
    ...newer,
    target: {
      commit: newer.target.commit,
      pulls: [...pulls.values()],
      previous,
      queue: newer.target.queue ?? older.target.queue,
      reviews: reviews.length > 0 ? reviews.slice(-MAX_AWAITED_REVIEWS) : undefined,
    },
    alsoPrevious,
    force: older.force || newer.force,
    onlyClosed: older.onlyClosed && newer.onlyClosed,
    // A sweep tells of nothing new, so it doesn't prolong the wait for what an event told of.
    paused: newer.priority === "sweep" ? older.paused : Math.min(older.paused ?? 0, newer.paused ?? 0),
    busyAt: newer.busyAt ?? older.busyAt,
    withdrawn: older.withdrawn || newer.withdrawn,
    doubtedAt: Math.max(older.doubtedAt ?? 0, newer.doubtedAt ?? 0) || undefined,
  };
}
