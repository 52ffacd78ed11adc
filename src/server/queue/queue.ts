import type { Posted } from "../../model/target.ts";
import type { Priority, Tally } from "../../platform/app.ts";
import type { Job } from "../jobs/job.ts";

/** Where the server keeps what replicas would share. All of it can be lost without harm. */
export interface Backend {
  tally: Tally;
  /** The last results that the gate wrote on each commit, for as long as a forge may not show them. Neither rejects. */
  written: { get(key: string): Promise<Posted | undefined>; set(key: string, posted: Posted): Promise<unknown> };
  openQueue(work: Work, limits: QueueLimits): Queue;
  reachable(): boolean;
  /** Why no job can be queued, in a few words. It answers within a second. */
  trouble(): Promise<string | undefined>;
  /** Calls `listener` when the backend is back after an absence, in which it may have lost jobs. */
  onReturn(listener: () => void): void;
  close(): void;
}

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
  /** Does the work that would otherwise be lost, until `timeUp` resolves, and gives the events that are lost all the same. */
  close(timeUp?: Promise<unknown>): Promise<Job[]>;
}

export interface QueueLimits {
  capacity: number;
  /** Jobs that one process runs at once, in all and for one installation. */
  slots: number;
  installationSlots: number;
}

export const QUEUE_LIMITS: QueueLimits = { capacity: 40_000, slots: 200, installationSlots: 50 };

/** An installation with fewer jobs at work than this may use the half of the slots that busier ones may not. */
const FEW_JOBS = 5;

/** The part of an installation's slots for work that can wait. More at once would mostly prolong each call. */
const BACKGROUND_PART = 0.4;

/** Whether an installation may start a job. Those whose calls hang fill their half, and hold up nobody else. */
export function hasSlot(
  priority: Priority,
  running: { all: number; installation: number },
  limits: QueueLimits,
): boolean {
  const all = running.installation < FEW_JOBS ? limits.slots : limits.slots / 2;
  const installation = limits.installationSlots * (priority === "event" ? 1 : BACKGROUND_PART);
  return running.all < all && running.installation < installation;
}

export class QueueFull extends Error {
  override readonly name = "QueueFull";

  constructor() {
    super("The queue is full.");
  }
}

export function isEvent(job: Job | undefined): job is Job & { priority: "event" } {
  return job?.priority === "event";
}

/** How many keys there may be when `job` adds one. Work that can wait leaves room for events, and one installation for others. */
export function roomFor(job: Job, { capacity }: QueueLimits): { all: number; installation: number } {
  const all = isEvent(job) ? capacity : capacity / 2;
  return { all, installation: all / 2 };
}
