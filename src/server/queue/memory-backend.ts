import { LRUCache } from "lru-cache";
import type { Posted } from "../../model/target.ts";
import { PRIORITIES, type Count, type Tally } from "../../platform/app.ts";
import { isSweeping, keyOf, laneOf, mergeJobs, rankOf, type Job } from "../jobs/job.ts";
import {
  hasSlot,
  JobCount,
  MAX_LANES,
  QueueFull,
  roomFor,
  WRITTEN_LIFE_MS,
  type Backend,
  type Queue,
  type QueueLimits,
  type Work,
} from "./queue.ts";

export function memoryBackend(): Backend {
  const written = new LRUCache<string, Posted>({ max: 10_000, ttl: WRITTEN_LIFE_MS });
  return {
    tally: memoryTally(),
    written: {
      get: (key) => Promise.resolve(written.get(key)),
      set: (key, posted) => Promise.resolve(written.set(key, posted)),
    },
    openQueue: memoryQueue,
    trouble: () => Promise.resolve(undefined),
    onReturn: () => undefined,
    close: () => undefined,
  };
}

export function memoryTally(): Tally {
  const tallies = new LRUCache<string, Count[]>({ max: MAX_LANES });
  return {
    add(key, counts) {
      const now = Date.now();
      const live = (tallies.get(key) ?? []).filter(({ until }) => until > now);
      for (const count of counts) {
        const index = live.findIndex(({ name, until }) => name === count.name && until === count.until);
        const known = live[index];
        if (known) live[index] = { ...known, amount: known.amount + count.amount };
        else live.push(count);
      }
      tallies.set(key, live);
      return Promise.resolve(live);
    },
  };
}

function memoryQueue(work: Work, limits: QueueLimits): Queue {
  // By key. A key that is running waits too when it has had a repeat.
  const waiting = new Map<string, Job>();
  const running = new Map<string, Job>();
  const backOffs = new Map<string, NodeJS.Timeout>();
  /** For each rank, each installation's line of keys that wait for a slot. Installations take turns in this order. */
  const ranks = PRIORITIES.map(() => new Map<string, Set<string>>());
  const [keys, slots] = [new JobCount(), new JobCount()];
  const lost: Job[] = [];
  let closing = false;
  let onEmpty: (() => void) | undefined;

  function lineUp(key: string, job: Job): void {
    clearTimeout(backOffs.get(key));
    backOffs.delete(key);
    waiting.set(key, job);
    if (running.has(key)) return;
    const lane = laneOf(job);
    ranks.forEach((lines, rank) => {
      if (rank === rankOf(job)) lines.set(lane, (lines.get(lane) ?? new Set<string>()).add(key));
      else lines.get(lane)?.delete(key);
    });
    fillSlots();
  }

  function fillSlots(): void {
    for (const lines of ranks) {
      for (const [lane, line] of lines) {
        if (slots.all >= limits.slots) return;
        const [key = ""] = line;
        const job = waiting.get(key);
        if (job && !hasSlot(job, slots, limits)) continue;
        line.delete(key);
        lines.delete(lane);
        // It goes to the end, where this loop comes to it again.
        if (line.size > 0) lines.set(lane, line);
        if (job) void run(key, job);
      }
    }
  }

  async function run(key: string, job: Job): Promise<void> {
    const isLastTry = closing;
    waiting.delete(key);
    running.set(key, job);
    slots.add(job, 1);
    const again = await work(job, () => Promise.resolve(true));
    slots.add(job, -1);
    running.delete(key);
    const repeat = waiting.get(key);
    if (repeat) lineUp(key, again ? mergeJobs(again.job, repeat) : repeat);
    else if (again && !closing) {
      waiting.set(key, again.job);
      backOffs.set(key, setTimeout(lineUp, again.delay, key, again.job));
    } else if (again && !isLastTry && !isSweeping(again.job)) lineUp(key, again.job);
    else {
      if (again) lost.push(again.job);
      drop(key, job);
    }
    fillSlots();
  }

  function drop(key: string, job: Job): void {
    clearTimeout(backOffs.get(key));
    waiting.delete(key);
    keys.add(job, -1);
    if (keys.all === 0) onEmpty?.();
  }

  return {
    // eslint-disable-next-line @typescript-eslint/require-await -- a full queue must reject, not throw
    async add(job) {
      if (closing && isSweeping(job)) return;
      const key = keyOf(job);
      const known = waiting.get(key);
      if (!known && !running.has(key)) {
        const room = roomFor(job, limits);
        if (keys.all >= room.all || keys.inLaneOf(job) >= room.lane) throw new QueueFull();
        keys.add(job, 1);
      }
      lineUp(key, known ? mergeJobs(known, job) : job);
    },
    size: () => Promise.resolve(keys.all),
    async close(timeUp = new Promise(() => undefined)) {
      closing = true;
      // The next start has a sweep of its own. Any other job that is backing off has one last try.
      for (const [key, job] of waiting) if (isSweeping(job) && !running.has(key)) drop(key, job);
      for (const [key, job] of waiting) lineUp(key, job);
      if (keys.all > 0) await Promise.race([new Promise<void>((resolve) => (onEmpty = resolve)), timeUp]);
      const unfinished = [...lost, ...running.values(), ...waiting.values()].filter((job) => !isSweeping(job));
      return [...new Map(unfinished.map((job) => [keyOf(job), job])).values()];
    },
  };
}
