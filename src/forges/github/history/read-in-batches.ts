import { isTimeout } from "../api/is-timeout.ts";

const SIDE_BY_SIDE = 3;

/** The most weight that one query may carry. It is lowered for good when a query times out. */
export interface Budget {
  weight: number;
}

/** Reads items a query's worth at a time. `read` gives one result for each item of a batch, and so does this. */
export async function readInBatches<Item, Result>(
  items: Item[],
  { budget, weightOf }: { budget: Budget; weightOf: (item: Item) => number },
  read: (batch: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const waiting = items.map((item, index) => ({ item, index, weight: weightOf(item) }));
  const results = new Array<Result>(items.length);

  async function work(): Promise<void> {
    while (waiting.length > 0) {
      let room = budget.weight;
      const end = waiting.findIndex(({ weight }, index) => (room -= weight) < 0 && index > 0);
      const batch = waiting.splice(0, end < 0 ? waiting.length : end);
      try {
        const replies = await read(batch.map(({ item }) => item));
        batch.forEach(({ index }, place) => (results[index] = replies[place] as Result));
      } catch (error) {
        if (batch.length === 1 || !isTimeout(error)) {
          waiting.length = 0;
          throw error;
        }
        budget.weight = Math.min(budget.weight, batch.reduce((total, { weight }) => total + weight, 0) / 2);
        waiting.unshift(...batch);
      }
    }
  }

  await Promise.all(Array.from({ length: SIDE_BY_SIDE }, work));
  return results;
}
