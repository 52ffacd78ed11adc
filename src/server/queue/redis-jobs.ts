import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { keyOf, laneOf, mergeJobs, type Job } from "../jobs/job.ts";
import { QueueFull, roomFor, type QueueLimits } from "./queue.ts";

/** The number is the version of what is stored, so that no replica reads a job of another shape. */
export const REDIS_PREFIX = "ordergate2";

/** What a crash left behind is forgotten after this. Every retry comes sooner. */
export const LIFE_MS = 24 * 3_600_000;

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

/** Whether Redis refused a write because it has reached its `maxmemory`. */
export function isOutOfMemory(error: unknown): boolean {
  return /\bOOM command not allowed/.test(String(error));
}

/** The repeats for each key. BullMQ keeps only the first or the last of them, so they are kept beside it and merged. */
export interface RedisJobs {
  /** Resolves to the new repeat's id, and all the repeats that the key then has. */
  put(job: Job, replacing?: string[]): Promise<{ id: string; repeats: Job[] }>;
  /** The repeats stay until they are removed, so a run that is killed loses nothing. */
  read(key: string): Promise<{ job: Job; ids: string[] } | undefined>;
  remove(job: Job, ids: string[]): Promise<void>;
  size(): Promise<number>;
}

export function redisJobs(redis: Redis, limits: QueueLimits): RedisJobs {
  const index = `${REDIS_PREFIX}:keys`;
  const repeatsOf = (key: string): string => `${REDIS_PREFIX}:repeats:${key}`;
  const keysOf = (job: Job): string[] => [repeatsOf(keyOf(job)), index, `${index}:${laneOf(job)}`];
  const parse = (text: string): Job => JSON.parse(text) as Job;
  const replica = randomUUID().slice(0, 8);
  let serial = 0;

  return {
    async put(job, replacing = []) {
      const now = Date.now();
      const id = `${now}.${String(serial++).padStart(12, "0")}.${replica}`;
      const { all, installation } = roomFor(job, limits);
      const values = [keyOf(job), id, JSON.stringify(job), now, LIFE_MS, all, installation, ...replacing];
      const repeats = (await redis.eval(PUT, 3, ...keysOf(job), ...values)) as string[] | null;
      if (!repeats) throw new QueueFull();
      return { id, repeats: repeats.map(parse) };
    },
    async read(key) {
      const repeats = Object.entries(await redis.hgetall(repeatsOf(key))).sort(([a], [b]) => (a < b ? -1 : 1));
      if (repeats.length === 0) return undefined;
      return { job: repeats.map(([, text]) => parse(text)).reduce(mergeJobs), ids: repeats.map(([id]) => id) };
    },
    async remove(job, ids) {
      await redis.eval(REMOVE, 3, ...keysOf(job), keyOf(job), ...ids);
    },
    size: () => redis.zcard(index),
  };
}
