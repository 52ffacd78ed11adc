import type { AskedTask } from "../../engine/merge/merge-when-asked.ts";
import type { MergesTask } from "../../engine/merge/record-merge.ts";
import type { CommitTask } from "../../engine/reconcile/reconcile.ts";
import type { Time } from "../../model/facts.ts";
import type { PullHint } from "../../model/target.ts";
import { PRIORITIES, type Priority, type Task } from "../../platform/app.ts";

/** A flood of reviews on one commit leaves a job no larger than this. */
const MAX_AWAITED_REVIEWS = 50;

export interface Span {
  from: Time;
  until: Time;
}

interface Place {
  /** The name of a `ForgeApp`. */
  forge: string;
  /** 0 for work that is no installation's. */
  installation: number;
  priority: Priority;
}

interface Progress {
  /** Tries in a row that have failed. */
  failures?: number;
  /** Tries that came without a back-off, since a pass may have to be taken back. */
  hurried?: number;
  /** A sweep also judges the results whose turn in the full pass falls within this. */
  span?: Span;
  /** Where a sweep ran out of its budget, and the span that it had then. */
  resume?: { repository: number; span?: Span };
}

type Work =
  /** `alsoPrevious` are the heads that repeats replaced, besides `target.previous`. */
  | (Task & { kind: "commit"; alsoPrevious?: string[] } & CommitTask & AskedTask)
  | (Task & { kind: "merged" } & MergesTask)
  | (Task & { kind: "repository" | "installation" })
  /** Judge an installation's stale results. */
  | { kind: "sweep" }
  /** Start a sweep of each of a forge's installations. */
  | { kind: "round" };

/** Jobs hold identifiers only. A new kind needs a member above, a case in `keyOf`, and a line in `run-job.ts`. */
export type Job = Work & Place & Progress;

export type JobOf<Kind extends Job["kind"]> = Job & { kind: Kind };

export function placeOf({ forge, installation, priority }: Place): Place {
  return { forge, installation, priority };
}

export function isSweeping({ priority }: Place): boolean {
  return priority === "sweep" || priority === "pass";
}

/** A lower rank runs first. */
export function rankOf({ priority }: Place): number {
  return PRIORITIES.indexOf(priority);
}

/** Jobs of one installation share a lane, so that its backlog holds up nobody else. */
export function laneOf({ forge, installation }: Place): string {
  return `${forge}/${installation}`;
}

export function repositoryName({ owner, name }: { owner: string; name: string }): string {
  return `${owner}/${name}`;
}

/** Jobs with one key are repeats: they are merged, and run one at a time. */
export function keyOf(job: Job): string {
  const start = `${laneOf(job)}/${job.kind}`;
  if (job.kind === "commit") return `${start}/${job.repository.id}/${job.target.commit}`;
  if (job.kind === "merged") return `${start}/${job.repository.id}/${job.commit}`;
  return job.kind === "repository" ? `${start}/${job.repository.id}/${job.base ?? ""}` : start;
}

/** One job that does all that two repeats would. It is as urgent as the more urgent, and a new event ends a back-off. */
export function mergeJobs(older: Job, newer: Job): Job {
  const common = {
    priority: (rankOf(older) < rankOf(newer) ? older : newer).priority,
    failures: Math.min(older.failures ?? 0, newer.failures ?? 0),
    span: joinSpans(older.span, newer.span),
    resume: older.resume ?? newer.resume,
  };
  if (older.kind === "commit" && newer.kind === "commit") return { ...mergeCommitJobs(older, newer), ...common };
  if (older.kind === "merged" && newer.kind === "merged")
    return { ...newer, pulls: [...new Set([...older.pulls, ...newer.pulls])], paused: 0, ...common };
  return { ...older, ...newer, ...common };
}

function joinSpans(one: Span | undefined, other: Span | undefined): Span | undefined {
  if (!one || !other) return one ?? other;
  return { from: Math.min(one.from, other.from), until: Math.max(one.until, other.until) };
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
      urgent: older.target.urgent ?? newer.target.urgent,
    },
    alsoPrevious,
    force: older.force || newer.force,
    onlyClosed: older.onlyClosed && newer.onlyClosed,
    // A sweep tells of nothing new, so it doesn't prolong the wait for what an event told of.
    paused: isSweeping(newer) ? older.paused : Math.min(older.paused ?? 0, newer.paused ?? 0),
    busyAt: newer.busyAt ?? older.busyAt,
    silenced: older.silenced ?? newer.silenced,
    withdrawn: older.withdrawn || newer.withdrawn,
    doubtedAt: Math.max(older.doubtedAt ?? 0, newer.doubtedAt ?? 0) || undefined,
  };
}
