import { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import type { Posted } from "../../model/target.ts";
import type { Count, Tally } from "../../platform/app.ts";
import type { Log } from "../create-log.ts";
import { within } from "../waits.ts";
import { memoryTally } from "./memory-backend.ts";
import { WRITTEN_LIFE_MS, type Backend } from "./queue.ts";
import { IS_FULL, isOutOfMemory, PREFIX, redisQueue } from "./redis-queue.ts";

const RECONNECT_MS = 500;
/** Within the second that Kubernetes gives a probe. */
const PROBE_MS = 800;
const PROBE = `${IS_FULL}
return not full and redis.call("SET", KEYS[1], "", "PX", ${PROBE_MS})`;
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

  let probe: Promise<string | undefined> | undefined;

  return {
    tally: redisTally(redis, onError),
    written: {
      get: (key) => redis.get(`${PREFIX}:written:${key}`).then(parse, onError),
      set: (key, posted) =>
        redis.set(`${PREFIX}:written:${key}`, JSON.stringify(posted), "PX", WRITTEN_LIFE_MS).catch(onError),
    },
    openQueue: (work, limits) => redisQueue(redis, work, limits, onError),
    async trouble() {
      if (redis.status !== "ready") return "no Redis";
      // One write at a time, so that none pile up behind a Redis that is paused.
      probe ??= redis
        .eval(PROBE, 1, `${PREFIX}:probe`)
        .then(
          (written) => (written ? undefined : "Redis is full"),
          () => "Redis refuses writes",
        )
        .finally(() => (probe = undefined));
      return within(PROBE_MS, probe, "Redis does not answer");
    },
    onReturn: (listener) => void redis.once("ready", () => redis.on("ready", listener)),
    close: () => redis.disconnect(),
  };
}

/** A hash for each key, with a field for each `until` and name. While Redis is full, each replica counts on by itself. */
function redisTally(redis: Redis, onError: (error: Error) => void): Tally {
  const own = memoryTally();

  async function store(key: string, counts: Count[]): Promise<Record<string, string>> {
    const step = redis.multi();
    for (const { name, until, amount } of counts) step.hincrby(key, `${until}/${name}`, amount);
    const [error, fields] = (await step.pexpire(key, TALLY_LIFE_MS).hgetall(key).exec())?.at(-1) ?? [];
    if (error) throw error;
    return fields as Record<string, string>;
  }

  return {
    async add(name, counts) {
      const key = `${PREFIX}:tally:${name}`;
      let unstored: Count[] = [];
      const fields = await store(key, counts).catch((error: Error & { previousErrors?: Error[] }) => {
        const cause = [error, ...(error.previousErrors ?? [])].find(isOutOfMemory);
        if (!cause) throw error;
        onError(cause);
        unstored = counts;
        return redis.hgetall(key);
      });

      const now = Date.now();
      const live: Count[] = [];
      const expired: string[] = [];
      for (const [field, amount] of Object.entries(fields)) {
        const [until, name = ""] = field.split("/");
        if (Number(until) > now) live.push({ name, until: Number(until), amount: Number(amount) });
        else expired.push(field);
      }
      if (expired.length > 0) await redis.hdel(key, ...expired);
      return [...live, ...(await own.add(name, unstored))];
    },
  };
}
