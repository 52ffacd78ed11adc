import { EventEmitter, once } from "node:events";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { Posted } from "../../model/target.ts";
import type { Count, Tally } from "../../platform/app.ts";
import { keyOf, laneOf, mergeJobs, rankOf, type Job } from "../jobs/job.ts";
import {
  MAX_LANES,
  QueueFull,
  roomFor,
  WRITTEN_LIFE_MS,
  type Backend,
  type Queue,
  type QueueLimits,
  type Work,
} from "./queue.ts";

/** An installation's jobs reach the shared slots through a narrower lane, so its backlog holds up nobody else. */
interface Lane {
  name: string;
  tasks: PQueue;
  keys: number;
}

interface Entry {
  key: string;
  lane: Lane;
  waiting?: Job;
  running: boolean;
  backOff?: NodeJS.Timeout;
  /** Its place in line. A more urgent repeat takes a new place, and the old one then does nothing. */
  place?: { rank: number };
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
    onReturn: () => undefined,
    close: () => undefined,
  };
}

function memoryTally(): Tally {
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
  const slots = new PQueue({ concurrency: limits.slots });
  const entries = new Map<string, Entry>();
  const lanes = new Map<string, Lane>();
  const events = new EventEmitter();
  let closing = false;

  function open(job: Job): Entry {
    const name = laneOf(job);
    const lane = lanes.get(name) ?? {
      name,
      tasks: new PQueue({ concurrency: limits.installationSlots }),
      keys: 0,
    };
    const room = roomFor(job, limits);
    if (entries.size >= room.all || lane.keys >= room.installation) throw new QueueFull();
    const entry = { key: keyOf(job), lane, running: false };
    lane.keys++;
    lanes.set(name, lane);
    entries.set(entry.key, entry);
    return entry;
  }

  function drop(entry: Entry): void {
    clearTimeout(entry.backOff);
    entry.place = undefined;
    entries.delete(entry.key);
    if (--entry.lane.keys === 0) lanes.delete(entry.lane.name);
    if (entries.size === 0) events.emit("empty");
  }

  function line(entry: Entry): void {
    clearTimeout(entry.backOff);
    const place = { rank: rankOf(entry.waiting as Job) };
    if (entry.running || (entry.place && entry.place.rank <= place.rank)) return;
    entry.place = place;
    const options = { priority: -place.rank };
    void entry.lane.tasks.add(() => slots.add(async () => entry.place === place && run(entry), options), options);
  }

  async function run(entry: Entry): Promise<void> {
    const job = entry.waiting as Job;
    Object.assign(entry, { waiting: undefined, place: undefined, running: true });
    const again = await work(job, () => Promise.resolve(true));
    entry.running = false;
    if (entry.waiting) {
      if (again) entry.waiting = mergeJobs(again.job, entry.waiting);
      line(entry);
    } else if (again && !closing) {
      entry.waiting = again.job;
      entry.backOff = setTimeout(line, again.delay, entry);
    } else {
      drop(entry);
    }
  }

  return {
    // eslint-disable-next-line @typescript-eslint/require-await -- a full queue must reject, not throw
    async add(job) {
      if (closing && job.priority !== "event") return;
      const entry = entries.get(keyOf(job)) ?? open(job);
      entry.waiting = entry.waiting ? mergeJobs(entry.waiting, job) : job;
      line(entry);
    },
    size: () => Promise.resolve(entries.size),
    async close() {
      closing = true;
      // The next start's sweep finds the work that can wait, and the jobs that are backing off.
      for (const entry of entries.values()) {
        if (!entry.running && (entry.waiting?.priority !== "event" || !entry.place)) drop(entry);
      }
      if (entries.size > 0) await once(events, "empty");
    },
  };
}
