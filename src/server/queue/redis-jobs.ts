import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { keyOf, laneOf, mergeJobs, type Job } from "../jobs/job.ts";
import { QueueFull, roomFor, type QueueLimits } from "./queue.ts";

/** The number is the version of what is stored, so that no replica reads a job of another shape. */
export const REDIS_PREFIX = "ordergate2";

/** What a crash left behind is forgotten after this. Every retry comes sooner. */
const LIFE_MS = 24 * 3_600_000;

/** KEYS are a key's repeats, the index of all keys, and the installation's. Nothing is returned when there is no room. */
const PUT = `
local key, id, job, now, life = unpack(ARGV, 1, 5)
local known = redis.call("EXISTS", KEYS[1]) == 1
for index = 2, 3 do
  redis.call("ZREMRANGEBYSCORE", KEYS[index], "-inf", now - life)
  if not known and redis.call("ZCARD", KEYS[index]) >= tonumber(ARGV[4 + index]) then return nil end
end
for index = 2, 3 do redis.call("ZADD", KEYS[index], now, key) end
redis.call("HSET", KEYS[1], id, job)
for index = 1, 3 do redis.call("PEXPIRE", KEYS[index], life) end
return redis.call("HVALS", KEYS[1])`;

const REMOVE = `
for index = 2, #ARGV do redis.call("HDEL", KEYS[1], ARGV[index]) end
if redis.call("EXISTS", KEYS[1]) == 0 then
  for index = 2, 3 do redis.call("ZREM", KEYS[index], ARGV[1]) end
end`;

/** The repeats for each key. BullMQ keeps only the first or the last of them, so they are kept beside it and merged. */
export interface RedisJobs {
  /** Resolves to all the repeats that the key now has. */
  put(job: Job): Promise<Job[]>;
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
    async put(job) {
      const now = Date.now();
      const id = `${now}.${String(serial++).padStart(12, "0")}.${replica}`;
      const { all, installation } = roomFor(job, limits);
      const values = [keyOf(job), id, JSON.stringify(job), now, LIFE_MS, all, installation];
      const repeats = (await redis.eval(PUT, 3, ...keysOf(job), ...values)) as string[] | null;
      if (!repeats) throw new QueueFull();
      return repeats.map(parse);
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
