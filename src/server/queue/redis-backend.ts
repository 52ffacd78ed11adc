import { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import type { Log } from "../create-log.ts";
import type { Backend } from "./backend.ts";
import { redisQueue } from "./redis-queue.ts";
import { redisTally } from "./redis-tally.ts";

const RECONNECT_MS = 500;

export function redisBackend(url: string, log: Pick<Log, "warn">): Backend {
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  const said = new LRUCache<string, true>({ max: 100, ttl: 30_000 });
  function onError(error: Error): void {
    if (said.has(error.message)) return;
    said.set(error.message, true);
    log.warn({ err: error }, "Redis failed");
  }
  redis.on("error", onError);

  return {
    tally: redisTally(redis),
    openQueue: (work, limits) => redisQueue(redis, work, limits, onError),
    reachable: () => redis.status === "ready",
    onReturn: (listener) => void redis.once("ready", () => redis.on("ready", listener)),
    close: () => redis.disconnect(),
  };
}
