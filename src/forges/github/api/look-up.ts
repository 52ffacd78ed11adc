import type { Connection } from "./client.ts";
import { deniesChecks, isTimeout, queryRepository } from "./query.ts";

/** A selection that can carry a file's text, or a whole folder, weighs this much more than one that can't. */
export const HEAVY = 10;
const WEIGHT_OF_A_QUERY = 300;

interface Waiting {
  selection: string;
  weight: number;
  resolve: (node: unknown) => void;
  reject: (error: unknown) => void;
}

export type LookUp = <T>(selection: string, weight?: number) => Promise<T | null>;

async function send(connection: Connection, batch: Waiting[]): Promise<void> {
  const fields = batch.map(({ selection }, index) => `n${index}: ${selection}`).join("\n");
  // Not every token may read checks, and what they show only ever lets an approval count.
  const repository = await queryRepository<Record<string, unknown>>(connection, "LookUp", fields, {
    tolerate: deniesChecks,
  });
  batch.forEach(({ resolve }, index) => resolve(repository[`n${index}`] ?? null));
}

/**
 * Looks up fields of the repository. Those asked for in the same turn of the event loop share queries. When a query
 * times out, it and all later ones carry half as much.
 */
export function createLookUp(connection: Connection): LookUp {
  let limit = WEIGHT_OF_A_QUERY;
  const waiting: Waiting[] = [];

  function takeBatch(from: Waiting[]): Waiting[] {
    let room = limit;
    const last = from.findIndex(({ weight }) => (room -= weight) <= 0);
    return from.splice(0, last < 0 ? from.length : last + 1);
  }

  /** The parts go one after another, so that a GitHub that is down is given up on after a few calls. */
  async function sendInParts(rest: Waiting[]): Promise<void> {
    while (rest.length > 0) {
      const batch = takeBatch(rest);
      try {
        await send(connection, batch);
      } catch (error) {
        rest.unshift(...batch);
        if (batch.length === 1 || !isTimeout(error)) return rest.forEach(({ reject }) => reject(error));
        const half = batch.slice(0, batch.length / 2).reduce((total, { weight }) => total + weight, 0);
        limit = Math.min(limit, half);
      }
    }
  }

  function flush(): void {
    while (waiting.length > 0) void sendInParts(takeBatch(waiting));
  }

  return <T>(selection: string, weight = 1) =>
    new Promise<T | null>((resolve, reject) => {
      if (waiting.push({ selection, weight, resolve: resolve as Waiting["resolve"], reject }) === 1)
        setImmediate(flush);
    });
}
