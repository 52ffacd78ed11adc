import { EventEmitter, once } from "node:events";
import { LRUCache } from "lru-cache";
import type { Posted } from "../../model/target.ts";
import { PRIORITIES, type Count, type Tally } from "../../platform/app.ts";
import { keyOf, laneOf, mergeJobs, rankOf, type Job } from "../jobs/job.ts";
import {
  hasSlot,
  isEvent,
  MAX_LANES,
  QueueFull,
  roomFor,
  WRITTEN_LIFE_MS,
  type Backend,
  type Queue,
  type QueueLimits,
  type Work,
} from "./queue.ts";

/** One installation's jobs. */
interface Lane {
  name: string;
  /** Those that wait for a slot, by rank and then by arrival. */
  lines: Set<Entry>[];
  running: number;
  keys: number;
}

interface Entry {
  key: string;
  lane: Lane;
  waiting?: Job;
  running?: Job;
  backOff?: NodeJS.Timeout;
}

export function memoryBackend(): Backend {
  const written = new LRUCache<string, Posted>({ max: 10_000, ttl: WRITTEN_LIFE_MS });
  return {
    tally: memoryTally(),
    written: {
      get: (key) => Promise.resolve(written.get(key)),
      set: (key, posted) => Promise.resolve(written.set(key, posted)),
    },
    openQueue: memoryQueue,
    reachable: () => true,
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
  const entries = new Map<string, Entry>();
  const lanes = new Map<string, Lane>();
  /** By rank, the lanes that have a job in line, in the order of their turns. */
  const turns = PRIORITIES.map(() => new Set<Lane>());
  const events = new EventEmitter();
  const lost: Job[] = [];
  let running = 0;
  let closing = false;

  function open(job: Job): Entry {
    const name = laneOf(job);
    const lane = lanes.get(name) ?? { name, lines: PRIORITIES.map(() => new Set<Entry>()), running: 0, keys: 0 };
    const room = roomFor(job, limits);
    if (entries.size >= room.all || lane.keys >= room.installation) throw new QueueFull();
    const entry = { key: keyOf(job), lane };
    lane.keys++;
    lanes.set(name, lane);
    entries.set(entry.key, entry);
    return entry;
  }

  function drop(entry: Entry): void {
    clearTimeout(entry.backOff);
    for (const line of entry.lane.lines) line.delete(entry);
    entries.delete(entry.key);
    if (--entry.lane.keys === 0) lanes.delete(entry.lane.name);
    if (entries.size === 0) events.emit("empty");
  }

  function lineUp(entry: Entry): void {
    clearTimeout(entry.backOff);
    if (entry.running) return;
    const rank = rankOf(entry.waiting as Job);
    entry.lane.lines.forEach((line, index) => (index === rank ? line.add(entry) : line.delete(entry)));
    turns[rank]?.add(entry.lane);
    fillSlots();
  }

  function fillSlots(): void {
    PRIORITIES.forEach((priority, rank) => {
      const turn = turns[rank] as Set<Lane>;
      for (const lane of turn) {
        if (running >= limits.slots) return;
        if (!hasSlot(priority, { all: running, installation: lane.running }, limits)) continue;
        const [entry] = lane.lines[rank] ?? [];
        turn.delete(lane);
        if (!entry) continue;
        // It goes to the end, where this loop comes to it again.
        turn.add(lane);
        lane.lines[rank]?.delete(entry);
        void run(entry);
      }
    });
  }

  async function run(entry: Entry): Promise<void> {
    const job = entry.waiting as Job;
    const isLastTry = closing;
    Object.assign(entry, { waiting: undefined, running: job });
    running++;
    entry.lane.running++;
    const again = await work(job, () => Promise.resolve(true));
    running--;
    entry.lane.running--;
    entry.running = undefined;
    if (entry.waiting) {
      if (again) entry.waiting = mergeJobs(again.job, entry.waiting);
      lineUp(entry);
    } else if (again && (!closing || (isEvent(again.job) && !isLastTry))) {
      entry.waiting = again.job;
      entry.backOff = setTimeout(lineUp, closing ? 0 : again.delay, entry);
    } else {
      if (again) lost.push(again.job);
      drop(entry);
    }
    fillSlots();
  }

  return {
    // eslint-disable-next-line @typescript-eslint/require-await -- a full queue must reject, not throw
    async add(job) {
      if (closing && !isEvent(job)) return;
      const entry = entries.get(keyOf(job)) ?? open(job);
      entry.waiting = entry.waiting ? mergeJobs(entry.waiting, job) : job;
      lineUp(entry);
    },
    size: () => Promise.resolve(entries.size),
    async close(timeUp = new Promise(() => undefined)) {
      closing = true;
      // The next start's sweep finds the work that can wait. An event that is backing off has one last try.
      for (const entry of entries.values()) if (!entry.running && !isEvent(entry.waiting)) drop(entry);
      for (const entry of entries.values()) lineUp(entry);
      if (entries.size > 0) await Promise.race([once(events, "empty"), timeUp]);
      const unfinished = [...entries.values()].map((entry) => [entry.running, entry.waiting].find(isEvent));
      return [...lost, ...unfinished].filter(isEvent);
    },
  };
}
