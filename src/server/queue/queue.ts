import type { Host } from "../../engine/reconcile/retry.ts";
import type { Tally } from "../../platform/app.ts";
import { laneOf, type Job } from "../jobs/job.ts";

/** Where the server keeps what replicas would share. All of it can be lost without harm. */
export interface Backend {
  tally: Tally;
  /** The last results that the gate wrote on each commit, for `WRITTEN_LIFE_MS`. */
  written: Host["written"];
  openQueue(work: Work, limits: QueueLimits): Queue;
  /** Why no job can be queued, in a few words. It answers within a second. */
  trouble(): Promise<string | undefined>;
  /** Calls `listener` when the backend is back after an absence, in which it may have lost jobs. */
  onReturn(listener: () => void): void;
  close(): void;
}

/** For this long a forge may not show a result. */
export const WRITTEN_LIFE_MS = 60_000;

/** How many installations a process keeps counts for. */
export const MAX_LANES = 10_000;

/** A job to run after `delay` milliseconds, or as soon as a repeat arrives. It has the key of the job that returned it. */
export interface Again {
  job: Job;
  delay: number;
}

/** Runs one job, and never rejects. `holdsLock` says whether it is still the only run for its key. */
export type Work = (job: Job, holdsLock: () => Promise<boolean>) => Promise<Again | undefined>;

/** Runs one job at a time for each key. Repeats that arrive meanwhile are merged, and run once afterwards. */
export interface Queue {
  /** Rejects with `QueueFull` when there is no room for a new key. */
  add(job: Job): Promise<void>;
  /** Keys that are waiting, backing off or running. */
  size(): Promise<number>;
  /** Does the work that events asked for and that would be lost, until `timeUp` resolves. It gives what is lost even so. */
  close(timeUp?: Promise<unknown>): Promise<Job[]>;
}

export interface QueueLimits {
  /** Keys in the queue. */
  capacity: number;
  /** Jobs that one process runs at once. */
  slots: number;
  /** Forges that are sent every request at once. With more than `UNLIMITED_FORGE_JOBS`, their calls would time out. */
  unlimited?: string[];
}

const UNLIMITED_FORGE_JOBS = 50;

/** One installation can have half of the slots, which is as many requests as GitHub takes from it at once. */
export const QUEUE_LIMITS: QueueLimits = { capacity: 40_000, slots: 200 };

export class QueueFull extends Error {
  override readonly name = "QueueFull";
  override readonly message = "The queue is full.";
}

/** How many keys there may be when `job` adds one. Work that can wait leaves room for events, and one installation for others. */
export function roomFor({ priority }: Job, { capacity }: QueueLimits): { all: number; lane: number } {
  const all = priority === "event" ? capacity : capacity / 2;
  return { all, lane: all / 2 };
}

/** Counts jobs, in all and for each installation. */
export class JobCount {
  all = 0;
  readonly #lanes = new Map<string, number>();

  inLaneOf(job: Job): number {
    return this.#lanes.get(laneOf(job)) ?? 0;
  }

  add(job: Job, amount: 1 | -1): void {
    const count = this.inLaneOf(job) + amount;
    this.all += amount;
    if (count > 0) this.#lanes.set(laneOf(job), count);
    else this.#lanes.delete(laneOf(job));
  }
}

/**
 * An installation alone may have half of the slots, and a tenth for work that can wait, since more at once would mostly
 * prolong each call. Its share falls with the square of the part that others leave, so it takes dozens whose calls hang
 * to fill them all.
 */
export function hasSlot(job: Job, running: JobCount, { slots, unlimited }: QueueLimits): boolean {
  const own = running.inLaneOf(job);
  if (own >= UNLIMITED_FORGE_JOBS && unlimited?.includes(job.forge)) return false;
  const alone = slots / (job.priority === "event" ? 2 : 10);
  return own < alone * (1 - (running.all - own) / slots) ** 2;
}
