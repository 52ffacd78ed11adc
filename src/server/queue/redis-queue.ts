import { randomUUID } from "node:crypto";
import { DelayedError, Queue as BullQueue, Worker, type Job as BullJob } from "bullmq";
import type { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { REQUEST_TIMEOUT_MS } from "../../platform/app.ts";
import { isSweeping, keyOf, laneOf, mergeJobs, rankOf, type Job } from "../jobs/job.ts";
import {
  hasSlot,
  JobCount,
  MAX_LANES,
  QueueFull,
  roomFor,
  type Again,
  type Queue,
  type QueueLimits,
  type Work,
} from "./queue.ts";

/** The number is the version of what is stored, so that no replica reads a job of another shape. */
export const PREFIX = "ordergate2";
const NAME = "jobs";
const INDEX = `${PREFIX}:keys`;

/** What a crash left behind is forgotten after this. Every retry comes sooner. */
const LIFE_MS = 24 * 3_600_000;
/** A lock that is renewed before a write outlasts that write. */
const LOCK_MS = REQUEST_TIMEOUT_MS + 2000;
/** How soon an alarm rings again when Redis itself failed it. */
const RETRY_MS = 1000;
/** Jobs that find their installation's slots taken come back this far apart, and events within the longest. */
const CROWDED_MS = { first: 50, spacing: 4, longest: 1000 };

/** Sets `full` when a Redis that evicts nothing has less than a tenth of its memory left. Running jobs takes some. */
export const IS_FULL = `
local info = redis.call("INFO", "memory")
local used, most = tonumber(info:match("used_memory:(%d+)")), tonumber(info:match("maxmemory:(%d+)") or 0)
local full = most > 0 and used > 0.9 * most and info:find("maxmemory_policy:noeviction")`;

/**
 * KEYS are a key's repeats, the index of all keys, and the installation's. Nothing is returned when there is no room.
 * Redis refuses a script for lack of memory only at its first write. So a new repeat is refused when Redis is full, and
 * one that takes the place of others, which are deleted first, is not.
 */
const PUT = `${IS_FULL}
local key, id, job, now, life = unpack(ARGV, 1, 5)
local known = redis.call("EXISTS", KEYS[1]) == 1
if full and not known then return nil end
for index = 2, 3 do
  if not known and redis.call("ZCOUNT", KEYS[index], now - life, "+inf") >= tonumber(ARGV[4 + index]) then return nil end
end
for index = 8, #ARGV do redis.call("HDEL", KEYS[1], ARGV[index]) end
redis.call("HSET", KEYS[1], id, job)
for index = 2, 3 do
  redis.call("ZREMRANGEBYSCORE", KEYS[index], "-inf", now - life)
  redis.call("ZADD", KEYS[index], now, key)
end
for index = 1, 3 do redis.call("PEXPIRE", KEYS[index], life) end
return redis.call("HVALS", KEYS[1])`;

const REMOVE = `
for index = 2, #ARGV do redis.call("HDEL", KEYS[1], ARGV[index]) end
if redis.call("EXISTS", KEYS[1]) == 0 then
  for index = 2, 3 do redis.call("ZREM", KEYS[index], ARGV[1]) end
end`;

/** Prolongs a lock that is still this run's. It takes no memory, so a full Redis allows it. */
const PROLONG = `return redis.call("GET", KEYS[1]) == ARGV[1] and redis.call("PEXPIRE", KEYS[1], ARGV[2])`;

/** A BullMQ job only names a key, and is its alarm and its lock. BullMQ can't merge repeats, so they are kept beside it. */
type Alarm = BullJob<{ key: string }>;

const repeatsOf = (key: string): string => `${PREFIX}:repeats:${key}`;
const parse = (text: string): Job => JSON.parse(text) as Job;

/** Whether Redis refused a write because it has reached its `maxmemory`. */
export function isOutOfMemory(error: unknown): boolean {
  return /\bOOM command not allowed/.test(String(error));
}

export function redisQueue(redis: Redis, work: Work, limits: QueueLimits, onError: (error: Error) => void): Queue {
  const shared = { connection: redis, prefix: PREFIX };
  const alarms = new BullQueue<Alarm["data"]>(NAME, {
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
  const nextTurns = new LRUCache<string, number>({ max: MAX_LANES });
  const adding = new Map<Promise<void>, Job>();
  const running = new JobCount();
  const replica = randomUUID().slice(0, 8);
  let serial = 0;

  function evaluate(script: string, job: Job, ...values: (string | number)[]): Promise<unknown> {
    return redis.eval(script, 3, repeatsOf(keyOf(job)), INDEX, `${INDEX}:${laneOf(job)}`, keyOf(job), ...values);
  }

  /** Gives the new repeat's id, and all the repeats that the key then has. */
  async function put(job: Job, replacing: string[] = []): Promise<{ id: string; repeats: Job[] }> {
    const now = Date.now();
    const id = `${now}.${String(serial++).padStart(12, "0")}.${replica}`;
    const { all, lane } = roomFor(job, limits);
    const repeats = await evaluate(PUT, job, id, JSON.stringify(job), now, LIFE_MS, all, lane, ...replacing);
    if (!repeats) throw new QueueFull();
    return { id, repeats: (repeats as string[]).map(parse) };
  }

  /** The repeats stay until they are removed, so a run that is killed loses nothing. */
  async function read(key: string): Promise<{ job?: Job; ids: string[] }> {
    const stored = await redis.hgetall(repeatsOf(key));
    const ids = Object.keys(stored).sort();
    return { job: ids.length > 0 ? ids.map((id) => parse(stored[id] as string)).reduce(mergeJobs) : undefined, ids };
  }

  function setAlarm(key: string, priority: number, delay = 0): Promise<Alarm> {
    const deduplication = { id: key, keepLastIfActive: true, replace: true };
    return alarms.add(NAME, { key }, { priority, delay: Math.ceil(delay), deduplication });
  }

  async function add(job: Job): Promise<void> {
    const { id, repeats } = await put(job);
    const ranks = repeats.map(rankOf);
    const priority = Math.min(...ranks);
    const alarm = await setAlarm(keyOf(job), priority).catch(async (error: unknown) => {
      await evaluate(REMOVE, job, id);
      throw error;
    });
    const promotes = ranks.length > 1 && ranks.filter((rank) => rank <= rankOf(job)).length === 1;
    // It fails only when the alarm that stood in line has rung meanwhile.
    if (promotes) await alarm.changePriority({ priority }).catch(() => undefined);
  }

  async function runInLane(job: Job, holdsLock: () => Promise<boolean>): Promise<Again | undefined> {
    if (hasSlot(job, running, limits)) {
      running.add(job, 1);
      return work(job, holdsLock).finally(() => running.add(job, -1));
    }
    const now = Date.now();
    const wait = Math.max(0, (nextTurns.get(laneOf(job)) ?? 0) - now) + CROWDED_MS.spacing;
    nextTurns.set(laneOf(job), now + wait);
    return { job, delay: CROWDED_MS.first + (job.priority === "event" ? Math.min(wait, CROWDED_MS.longest) : wait) };
  }

  function renewLock(alarm: Alarm, token: string): Promise<boolean> {
    const lock = alarms.toKey(`${alarm.id}:lock`);
    return alarm
      .extendLock(token, LOCK_MS)
      .catch((error) => isOutOfMemory(error) && redis.eval(PROLONG, 1, lock, token, LOCK_MS))
      .then(Boolean, () => false);
  }

  async function answer(alarm: Alarm, token = ""): Promise<unknown> {
    const { key } = alarm.data;
    const { job, ids } = await read(key);
    if (!job) return;
    const holdsLock = (): Promise<boolean> => renewLock(alarm, token);
    const again = await runInLane(job, holdsLock);
    // Another run may have overlapped this one, and Redis may have lost the job, so the commit is looked at again.
    if (!(await holdsLock())) return add(again?.job ?? job);

    if (!again) return evaluate(REMOVE, job, ...ids);
    await put(again.job, ids);
    await setAlarm(key, rankOf(again.job), again.delay).catch(async (error: unknown) => {
      if (!isOutOfMemory(error)) throw error;
      // There is no room for another alarm, so this one is kept.
      const repeated = (await read(key)).ids.length !== 1;
      await alarm.moveToDelayed(Date.now() + (repeated ? 0 : Math.ceil(again.delay)), token);
      throw new DelayedError();
    });
    // The delayed alarm has replaced that of any repeat which arrived during the run.
    const next = await read(key);
    if (next.job && next.ids.length > 1) await setAlarm(key, rankOf(next.job));
  }

  const worker = new Worker(NAME, answer, {
    ...shared,
    concurrency: limits.slots,
    lockDuration: LOCK_MS,
    stalledInterval: 3000,
    maxStalledCount: 100,
    runRetryDelay: RETRY_MS,
  }).on("error", onError);

  return {
    async add(job) {
      // While Redis is away, additions wait in this process.
      if (adding.size >= limits.capacity / 4) throw new QueueFull();
      const addition = add(job)
        .catch((error: unknown) => {
          throw isOutOfMemory(error) ? new QueueFull() : error;
        })
        .finally(() => adding.delete(addition));
      adding.set(addition, job);
      return addition;
    },
    size: async () => (redis.status === "ready" ? redis.zcard(INDEX) : NaN),
    async close(timeUp = new Promise(() => undefined)) {
      const closed = worker.close().then(() => Promise.allSettled(adding.keys()));
      await Promise.race([closed.then(() => alarms.close()), timeUp]);
      return [...adding.values()].filter((job) => !isSweeping(job));
    },
  };
}
