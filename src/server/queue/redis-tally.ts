import type { Redis } from "ioredis";
import type { Count, Tally } from "../../forges/github/installations/tally.ts";
import { REDIS_PREFIX } from "./redis-jobs.ts";

/** Longer than any count lasts. */
const LIFE_MS = 2 * 3_600_000;

/** A hash for each installation, with a field for each `until` and name. */
export function redisTally(redis: Redis): Tally {
  return {
    async add(installation, counts) {
      const key = `${REDIS_PREFIX}:tally:${installation}`;
      const step = redis.multi();
      for (const { name, until, amount } of counts) step.hincrby(key, `${until}/${name}`, amount);
      const [error, fields] = (await step.pexpire(key, LIFE_MS).hgetall(key).exec())?.at(-1) ?? [];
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
