import { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import type { Posted } from "../../model/target.ts";
import type { Count, Tally } from "../../platform/app.ts";
import type { Log } from "../create-log.ts";
import { WRITTEN_LIFE_MS, type Backend } from "./queue.ts";
import { REDIS_PREFIX } from "./redis-jobs.ts";
import { redisQueue } from "./redis-queue.ts";

const RECONNECT_MS = 500;
/** Longer than any count lasts. */
const TALLY_LIFE_MS = 2 * 3_600_000;

export function redisBackend(url: string, log: Pick<Log, "warn">): Backend {
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  const said = new LRUCache<string, true>({ max: 100, ttl: 30_000 });
  function onError(error: Error): undefined {
    if (said.has(error.message)) return;
    said.set(error.message, true);
    log.warn({ err: error }, "Redis failed");
  }
  redis.on("error", onError);
  const parse = (text: string | null): Posted | undefined => (text ? (JSON.parse(text) as Posted) : undefined);

  return {
    tally: redisTally(redis),
    written: {
      get: (key) => redis.get(`${REDIS_PREFIX}:written:${key}`).then(parse, onError),
      set: (key, posted) =>
        redis.set(`${REDIS_PREFIX}:written:${key}`, JSON.stringify(posted), "PX", WRITTEN_LIFE_MS).catch(onError),
    },
    openQueue: (work, limits) => redisQueue(redis, work, limits, onError),
    reachable: () => redis.status === "ready",
    onReturn: (listener) => void redis.once("ready", () => redis.on("ready", listener)),
    close: () => redis.disconnect(),
  };
}

/** A hash for each key, with a field for each `until` and name. */
function redisTally(redis: Redis): Tally {
  return {
    async add(name, counts) {
      const key = `${REDIS_PREFIX}:tally:${name}`;
      const step = redis.multi();
      for (const { name, until, amount } of counts) step.hincrby(key, `${until}/${name}`, amount);
      const [error, fields] = (await step.pexpire(key, TALLY_LIFE_MS).hgetall(key).exec())?.at(-1) ?? [];
      if (error) throw error;

      const now = Date.now();
      const live: Count[] = [];
      const expired: string[] = [];
      for (const [field, amount] of Object.entries(fields as Record<string, string>)) {
        const [until, name = ""] = field.split("/");
        if (Number(until) > now) live.push({ name, until: Number(until), amount: Number(amount) });
        else expired.push(field);
      }
      if (expired.length > 0) await redis.hdel(key, ...expired);
      return live;
    },
  };
}
