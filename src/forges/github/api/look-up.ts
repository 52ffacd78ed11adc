import type { Connection } from "./connection.ts";
import { deniesChecks, query, repositoryOf } from "./query.ts";
import { Variables } from "./variables.ts";

/** One field of the repository, as a function of the query's variables. */
export type Selection = (variables: Variables) => string;

/** A selection that can carry a file's text, or a whole folder, weighs this much more than one that can't. */
export const HEAVY = 10;
const WEIGHT_OF_A_QUERY = 300;

interface Waiting {
  selection: Selection;
  resolve: (node: unknown) => void;
  reject: (error: unknown) => void;
}

export type LookUp = <T>(selection: Selection, weight?: number) => Promise<T | null>;

async function send(connection: Connection, batch: Waiting[]): Promise<void> {
  const variables = new Variables();
  const fields = batch.map(({ selection }, index) => `n${index}: ${selection(variables)}`).join("\n");
  try {
    // Not every token may read checks, and what they show only ever lets an approval count.
    const data = await query<{ repository: Record<string, unknown> | null }>(
      connection,
      variables.query("LookUp", fields),
      variables.values,
      deniesChecks,
    );
    const repository = repositoryOf(connection, data);
    batch.forEach(({ resolve }, index) => resolve(repository[`n${index}`] ?? null));
  } catch (error) {
    for (const { reject } of batch) reject(error);
  }
}

/** Looks up fields of the repository. Those asked for in the same turn of the event loop share queries. */
export function createLookUp(connection: Connection): LookUp {
  let open: { batch: Waiting[]; weight: number } | undefined;
  return <T>(selection: Selection, weight = 1) =>
    new Promise<T | null>((resolve, reject) => {
      if (!open || open.weight >= WEIGHT_OF_A_QUERY) {
        const next = (open = { batch: [], weight: 0 });
        setImmediate(() => {
          if (open === next) open = undefined;
          void send(connection, next.batch);
        });
      }
      open.batch.push({ selection, resolve: resolve as Waiting["resolve"], reject });
      open.weight += weight;
    });
}
