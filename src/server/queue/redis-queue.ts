import { Queue as BullQueue, Worker, type Job as BullJob } from "bullmq";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { REQUEST_TIMEOUT_MS } from "../../platform/app.ts";
import { keyOf, laneOf, rankOf, type Job } from "../jobs/job.ts";
import { MAX_LANES, QueueFull, type Again, type Queue, type QueueLimits, type Work } from "./queue.ts";
import { REDIS_PREFIX, redisJobs } from "./redis-jobs.ts";

const NAME = "jobs";
/** A lock that is renewed before a write outlasts that write. */
const LOCK_MS = REQUEST_TIMEOUT_MS + 2000;
const STALLED_CHECK_MS = 3000;
/** Jobs that find their installation's slots taken come back this far apart. Other work leaves some slots for events. */
const CROWDED = { first: 50, spacing: 4, background: 0.8 };

/** A BullMQ job only names a key. It is that key's alarm and its lock. */
type Call = BullJob<{ key: string }>;

export function redisQueue(redis: Redis, work: Work, limits: QueueLimits, onError: (error: Error) => void): Queue {
  const jobs = redisJobs(redis, limits);
  const shared = { connection: redis, prefix: REDIS_PREFIX };
  const calls = new BullQueue<{ key: string }>(NAME, {
    ...shared,
    streams: { events: { maxLen: 100 } },
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true, attempts: 100, backoff: 1000 },
  }).on("error", onError);
  const lanes = new LRUCache<string, { running: number; nextTurn: number }>({
    max: MAX_LANES,
    memoMethod: () => ({ running: 0, nextTurn: 0 }),
  });
  const adding = new Set<Promise<void>>();

  function call(key: string, priority: number, delay = 0): Promise<Call> {
    const deduplication = { id: key, keepLastIfActive: true, replace: true };
    return calls.add(NAME, { key }, { priority, delay: Math.ceil(delay), deduplication });
  }

  async function add(job: Job): Promise<void> {
    const ranks = (await jobs.put(job)).map(rankOf);
    const priority = Math.min(...ranks);
    const waiting = await call(keyOf(job), priority);
    const promotes = ranks.length > 1 && ranks.filter((rank) => rank <= rankOf(job)).length === 1;
    // It fails only when the call that stood in line has run meanwhile.
    if (promotes) await waiting.changePriority({ priority }).catch(() => undefined);
  }

  async function runInLane(job: Job, holdsLock: () => Promise<boolean>): Promise<Again | undefined> {
    const lane = lanes.memo(laneOf(job));
    const canWait = job.priority !== "event";
    if (lane.running >= limits.installationSlots * (canWait ? CROWDED.background : 1)) {
      const now = Date.now();
      lane.nextTurn = Math.max(lane.nextTurn, now) + CROWDED.spacing;
      return { job, delay: CROWDED.first + (canWait || lane.nextTurn - now < 1000 ? lane.nextTurn - now : 1000) };
    }
    lane.running++;
    return work(job, holdsLock).finally(() => lane.running--);
  }

  async function answer(held: Call, token = ""): Promise<void> {
    const { key } = held.data;
    const taken = await jobs.read(key);
    if (!taken) return;
    const holdsLock = (): Promise<boolean> => held.extendLock(token, LOCK_MS).then(Boolean, () => false);
    const again = await runInLane(taken.job, holdsLock);
    // Another run may have overlapped this one, and Redis may have lost the job, so the commit is looked at again.
    if (!(await holdsLock())) return add(again?.job ?? taken.job);

    if (again) await jobs.put(again.job);
    await jobs.remove(taken.job, taken.ids);
    if (!again) return;
    await call(key, rankOf(again.job), again.delay);
    // The delayed call has replaced that of any repeat which arrived during the run.
    const next = await jobs.read(key);
    if (next && next.ids.length > 1) await call(key, rankOf(next.job));
  }

  const worker = new Worker(NAME, answer, {
    ...shared,
    concurrency: limits.slots,
    lockDuration: LOCK_MS,
    stalledInterval: STALLED_CHECK_MS,
    maxStalledCount: 100,
    runRetryDelay: 1000,
  }).on("error", onError);

  return {
    async add(job) {
      // While Redis is away, additions wait in this process.
      if (adding.size >= limits.capacity / 4) throw new QueueFull();
      const addition = add(job);
      adding.add(addition);
      await addition.finally(() => adding.delete(addition));
    },
    size: () => jobs.size(),
    async close() {
      await worker.close();
      await Promise.allSettled(adding);
      await calls.close();
    },
  };
}
