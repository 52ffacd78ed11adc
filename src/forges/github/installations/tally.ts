import { LRUCache } from "lru-cache";

/** An amount that is forgotten at the time `until`. */
export interface Count {
  name: string;
  until: number;
  amount: number;
}

/** Expiring counts for each installation. Replicas that share a tally share their budgets. */
export interface Tally {
  /** Adds the counts in one step, and resolves to all that the installation then has. */
  add(installation: number, counts: Count[]): Promise<Count[]>;
}

export const MAX_INSTALLATIONS = 10_000;

export function memoryTally(): Tally {
  const installations = new LRUCache<number, Count[]>({ max: MAX_INSTALLATIONS });
  return {
    add(installation, counts) {
      const now = Date.now();
      const live = (installations.get(installation) ?? []).filter(({ until }) => until > now);
      for (const count of counts) {
        const index = live.findIndex(({ name, until }) => name === count.name && until === count.until);
        const held = live[index];
        if (held) live[index] = { ...held, amount: held.amount + count.amount };
        else live.push(count);
      }
      installations.set(installation, live);
      return Promise.resolve(live);
    },
  };
}

export function totalOf(counts: Count[], name: string): number {
  return counts.reduce((sum, count) => (count.name === name ? sum + count.amount : sum), 0);
}

/** Milliseconds until the counts of one name are down to `limit`. */
export function waitFor(counts: Count[], name: string, limit: number): number {
  let excess = totalOf(counts, name) - limit;
  if (excess <= 0) return 0;
  for (const { until, amount } of counts.filter((count) => count.name === name).sort((a, b) => a.until - b.until)) {
    excess -= amount;
    if (excess <= 0) return Math.max(1, until - Date.now());
  }
  return 0;
}
