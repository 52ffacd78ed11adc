import type { Job } from "../job.ts";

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
  /** Resolves when the work that would otherwise be lost is done. */
  close(): Promise<void>;
}

export interface QueueLimits {
  capacity: number;
  /** Jobs that one process runs at once, in all and for one installation. */
  slots: number;
  installationSlots: number;
}

export const QUEUE_LIMITS: QueueLimits = { capacity: 40_000, slots: 200, installationSlots: 50 };

export class QueueFull extends Error {
  override readonly name = "QueueFull";
  /** The webhook's answer, so that GitHub lists the delivery as failed. */
  readonly status = 503;

  constructor() {
    super("The queue is full.");
  }
}

/** How many keys there may be when `job` adds one. Work that can wait leaves room for events, and one installation for others. */
export function roomFor(job: Job, { capacity }: QueueLimits): { all: number; installation: number } {
  const all = job.share ? capacity / 2 : capacity;
  return { all, installation: all / 2 };
}
