import type { Tally } from "../../../platform/app.ts";
import type { Draft, Publisher } from "../../../platform/publisher.ts";
import type { ReadWrites } from "../facts/forge-cache.ts";

const DAY_MS = 24 * 3_600_000;

const nameOf = (head: string): string => head.slice(0, 2);
const endOfDay = (): number => (Math.floor(Date.now() / DAY_MS) + 1) * DAY_MS;

export interface WriteCounts {
  counting(publisher: Publisher): Publisher;
  read: ReadWrites;
}

/**
 * Counts the results that any replica writes for an installation. A pull request need show no sign of what a result was
 * made from, as when a reviewer had access for a minute. Heads share 256 counts, which start again each day.
 */
export function countWrites(tally: Tally, installation: number): WriteCounts {
  const key = `writes/${installation}`;
  const add = (head: string): void =>
    void tally.add(key, [{ name: nameOf(head), until: endOfDay(), amount: 1 }]).catch(() => undefined);
  return {
    counting: (publisher) => ({
      ...publisher,
      draft(outcome, links) {
        const { gate, record } = publisher.draft(outcome, links);
        const post: Draft["post"] = (recordUrl) => gate.post(recordUrl).finally(() => add(outcome.commit));
        return { gate: { ...gate, post }, record };
      },
    }),
    async read() {
      const day = endOfDay();
      const amounts = new Map<string, number>();
      for (const { name, amount } of await tally.add(key, [])) amounts.set(name, amount + (amounts.get(name) ?? 0));
      return (head) => `${day} ${amounts.get(nameOf(head))}`;
    },
  };
}
