import { LRUCache } from "lru-cache";
import type { Fact, PolicyFacts } from "../../../model/facts.ts";
import type { PullRead } from "../../../platform/facts.ts";
import type { Trail } from "./read-ahead.ts";

/** A read, with the pull request's `markOf` at that moment. */
export type MarkedRead = PullRead & { mark?: string };

/** Gives, for each head, a text that changes whenever a result is written on it. */
export type ReadWrites = () => Promise<(head: string) => string>;

/** What saves calls between evaluations. No pass rests on anything here that could have changed. */
export interface ForgeCache {
  /** Each repository's last policy. It only shapes the next query, which reads the present one again. */
  policies: LRUCache<string, PolicyFacts>;
  answers: LRUCache<string, Fact<unknown>>;
  /** By pull request. */
  trails: LRUCache<string, Trail>;
  /** By head: its pull requests' marks when its result was last found to be current. */
  marks: LRUCache<string, string>;
  /** By merge group: the read of its own pull request. It is used only while the queue shows the same mark. */
  entries: LRUCache<string, Promise<MarkedRead>>;
}

export function createForgeCache(): ForgeCache {
  return {
    policies: new LRUCache({ max: 2000 }),
    trails: new LRUCache({ maxSize: 1024 * 1024, sizeCalculation: (trail) => JSON.stringify(trail).length }),
    // Counts of writes that nobody reads expire after two hours, and no mark may outlast them.
    marks: new LRUCache({ maxSize: 100_000, sizeCalculation: () => 1, ttl: 100 * 60 * 1000, updateAgeOnGet: true }),
    entries: new LRUCache({ max: 500, ttl: 10 * 60 * 1000 }),
    answers: new LRUCache({
      maxSize: 8 * 1024 * 1024,
      maxEntrySize: 1024 * 1024,
      sizeCalculation: (fact, key) => 200 + key.length + JSON.stringify(fact).length,
      ttl: 10 * 60 * 1000,
    }),
  };
}
