import type { Connection } from "../../api/connection.ts";
import { type Body, rest, unlessHidden } from "../../api/rest.ts";

export type Comparison = Body<"GET /compare/{basehead}">;

export const PER_PAGE = 100;

/** One page of a comparison, or `undefined` when an end is unknown or the two share no history. Only page 1 lists files. */
export function comparePage(
  connection: Connection,
  basehead: string,
  paging: { page: number; per_page: number },
): Promise<Comparison | undefined> {
  return unlessHidden(rest(connection, "GET /compare/{basehead}", { basehead, ...paging }), [404]);
}

export type Compare = (base: string, head: string) => Promise<Comparison | undefined>;

/** First pages. Those under way together are each read once and end together, so what follows them shares a query. */
export function createCompare(connection: Connection): Compare {
  const underWay = new Map<string, Promise<Comparison | undefined>>();
  return async (base, head) => {
    const basehead = `${base}...${head}`;
    const page = underWay.get(basehead) ?? comparePage(connection, basehead, { page: 1, per_page: PER_PAGE });
    underWay.set(basehead, page);
    await Promise.allSettled([page]);
    await Promise.allSettled(underWay.values());
    underWay.delete(basehead);
    return page;
  };
}
