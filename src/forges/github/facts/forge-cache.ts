import { LRUCache } from "lru-cache";
import type { Fact, PolicyFacts } from "../../../model/facts.ts";

/** What saves calls between evaluations. No pass rests on anything here that could have changed. */
export interface ForgeCache {
  /** Each repository's last policy. It only shapes the next query, which reads the present one again. */
  policies: LRUCache<string, PolicyFacts>;
  answers: LRUCache<string, Fact<unknown>>;
}

export function createForgeCache(): ForgeCache {
  return {
    policies: new LRUCache({ max: 2000 }),
    answers: new LRUCache({
      maxSize: 8 * 1024 * 1024,
      maxEntrySize: 1024 * 1024,
      sizeCalculation: (fact, key) => 200 + key.length + JSON.stringify(fact).length,
      ttl: 10 * 60 * 1000,
    }),
  };
}
