import { DelayedError, Queue as BullQueue, Worker, type Job as BullJob } from "bullmq";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { REQUEST_TIMEOUT_MS } from "../../platform/app.ts";
import { keyOf, laneOf, rankOf, type Job } from "../jobs/job.ts";
import {
  hasSlot,
  isEvent,
  MAX_LANES,
  QueueFull,
  type Again,
  type Queue,
  type QueueLimits,
  type Work,
} from "./queue.ts";
import { isOutOfMemory, LIFE_MS, REDIS_PREFIX, redisJobs } from "./redis-jobs.ts";

const NAME = "jobs";
/** A lock that is renewed before a write outlasts that write. */
const LOCK_MS = REQUEST_TIMEOUT_MS + 2000;
const STALLED_CHECK_MS = 3000;
/** How soon a call is made again when Redis itself failed it. */
const RETRY_MS = 1000;
/** Jobs that find their installation's slots taken come back this far apart. */
const CROWDED = { first: 50, spacing: 4 };

/** Prolongs a lock that is still this run's. It takes no memory, so a full Redis allows it. */
const PROLONG = `return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

/** A BullMQ job only names a key. It is that key's alarm and its lock. */
type Call = BullJob<{ key: string }>;

export function redisQueue(redis: Redis, work: Work, limits: QueueLimits, onError: (error: Error) => void): Queue {
  const jobs = redisJobs(redis, limits);
  const shared = { connection: redis, prefix: REDIS_PREFIX };
  const calls = new BullQueue<{ key: string }>(NAME, {
    ...shared,
    streams: { events: { maxLen: 100 } },
    defaultJobOptions: {
      removeOnComplete: true,
      removeOnFail: true,
      attempts: LIFE_MS / RETRY_MS,
      backoff: RETRY_MS,
      stackTraceLimit: 0,
    },
  }).on("error", onError);
  const lanes = new LRUCache<string, { running: number; nextTurn: number }>({
    max: MAX_LANES,
    memoMethod: () => ({ running: 0, nextTurn: 0 }),
  });
  const adding = new Map<Promise<void>, Job>();
  let running = 0;

  function call(key: string, priority: number, delay = 0): Promise<Call> {
    const deduplication = { id: key, keepLastIfActive: true, replace: true };
    return calls.add(NAME, { key }, { priority, delay: Math.ceil(delay), deduplication });
  }

  async function add(job: Job): Promise<void> {
    const { id, repeats } = await jobs.put(job);
    const ranks = repeats.map(rankOf);
    const priority = Math.min(...ranks);
    const waiting = await call(keyOf(job), priority).catch(async (error: unknown) => {
      await jobs.remove(job, [id]);
      throw error;
    });
    const promotes = ranks.length > 1 && ranks.filter((rank) => rank <= rankOf(job)).length === 1;
    // It fails only when the call that stood in line has run meanwhile.
    if (promotes) await waiting.changePriority({ priority }).catch(() => undefined);
  }

  async function runInLane(job: Job, holdsLock: () => Promise<boolean>): Promise<Again | undefined> {
    const lane = lanes.memo(laneOf(job));
    const canWait = !isEvent(job);
    if (!hasSlot(job.priority, { all: running, installation: lane.running }, limits)) {
      const now = Date.now();
      lane.nextTurn = Math.max(lane.nextTurn, now) + CROWDED.spacing;
      return { job, delay: CROWDED.first + (canWait || lane.nextTurn - now < 1000 ? lane.nextTurn - now : 1000) };
    }
    running++;
    lane.running++;
    const again = await work(job, holdsLock);
    running--;
    lane.running--;
    return again;
  }

  function renewLock(held: Call, token: string): Promise<boolean> {
    return held
      .extendLock(token, LOCK_MS)
      .catch((error) => isOutOfMemory(error) && redis.eval(PROLONG, 1, calls.toKey(`${held.id}:lock`), token, LOCK_MS))
      .then(Boolean, () => false);
  }

  async function answer(held: Call, token = ""): Promise<void> {
    const { key } = held.data;
    const taken = await jobs.read(key);
    if (!taken) return;
    const holdsLock = (): Promise<boolean> => renewLock(held, token);
    const again = await runInLane(taken.job, holdsLock);
    // Another run may have overlapped this one, and Redis may have lost the job, so the commit is looked at again.
    if (!(await holdsLock())) return add(again?.job ?? taken.job);

    if (!again) return jobs.remove(taken.job, taken.ids);
    await jobs.put(again.job, taken.ids);
    await call(key, rankOf(again.job), again.delay).catch(async (error: unknown) => {
      if (!isOutOfMemory(error)) throw error;
      // There is no room for another call, so this one is kept.
      const repeated = (await jobs.read(key))?.ids.length !== 1;
      await held.moveToDelayed(Date.now() + (repeated ? 0 : Math.ceil(again.delay)), token);
      throw new DelayedError();
    });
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
      adding.set(addition, job);
      try {
        await addition;
      } catch (error) {
        throw isOutOfMemory(error) ? new QueueFull() : error;
      } finally {
        adding.delete(addition);
      }
    },
    size: () => jobs.size(),
    async close(timeUp = new Promise(() => undefined)) {
      const closed = worker.close().then(() => Promise.allSettled(adding.keys()));
      await Promise.race([closed.then(() => calls.close()), timeUp]);
      return [...adding.values()].filter(isEvent);
    },
  };
}
