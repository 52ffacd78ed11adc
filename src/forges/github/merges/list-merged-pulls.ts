import type { Connection } from "../api/connection.ts";
import { askForLess, deniesChecks, PAGE_INFO, queryRepository, rangeOf, type Page } from "../api/query.ts";

interface Listed {
  number: number;
  mergedAt: string;
  updatedAt: string;
}

type MergedPage<T> = Page<T & Listed> & { totalCount: number };

interface MergedPullsOptions<T> {
  /** What to select on each pull request. */
  fields: string;
  /** Only merges at or after this time, in milliseconds. */
  since?: number;
  /** Only the newest so many. */
  limit?: number;
  /** It is lowered for good whenever GitHub gives up on a page. */
  pageSize?: number;
  maxPages?: number;
  /** Hears of each page's new merges, in no order. `total` counts all that were ever merged. */
  onPage?: (pulls: T[], total: number) => void;
}

async function readPage<T>(connection: Connection, range: string, fields: string): Promise<MergedPage<T>> {
  const list = `pullRequests(${range}, states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }) {
    totalCount ${PAGE_INFO} nodes { number mergedAt updatedAt ${fields} } }`;
  type Reply = { pullRequests: MergedPage<T> };
  return (await queryRepository<Reply>(connection, "MergedPulls", list, { tolerate: deniesChecks })).pullRequests;
}

/**
 * Merged pull requests, newest merge first. `whole` is false when `maxPages` ran out before that was certain.
 *
 * GitHub can't sort by the time of the merge, only by the last update. That is never earlier, so once a page ends at some
 * update, every later merge has been seen.
 */
export async function listMergedPulls<T>(
  connection: Connection,
  options: MergedPullsOptions<T>,
): Promise<{ pulls: (T & Listed)[]; whole: boolean }> {
  const { since = -Infinity, limit = Infinity, maxPages = Infinity, onPage } = options;
  const found = new Map<number, T & Listed>();
  const timeOf = ({ mergedAt }: Listed): number => Date.parse(mergedAt);
  let pages = 0;
  let newestUpdate: number | undefined;

  let { pageSize = 50 } = options;
  const read = (after: string | null): Promise<MergedPage<T>> =>
    askForLess(pageSize, (size) => readPage<T>(connection, rangeOf((pageSize = size), after), options.fields));

  const readUntil = async (enough: (update: number) => boolean): Promise<boolean> => {
    for (let after: string | null = null; pages < maxPages;) {
      const { nodes, pageInfo, totalCount }: MergedPage<T> = await read(after);
      pages++;
      const fresh = nodes.filter((node) => timeOf(node) >= since && !found.has(node.number));
      for (const node of fresh) found.set(node.number, node);
      onPage?.(fresh, totalCount);
      newestUpdate ??= Date.parse(nodes[0]?.updatedAt ?? "");
      if (!pageInfo.hasNextPage || enough(Date.parse(nodes.at(-1)?.updatedAt ?? ""))) return true;
      after = pageInfo.endCursor;
    }
    return false;
  };

  let whole = await readUntil(
    (update) =>
      update < since ||
      (found.size >= limit && [...found.values()].filter((one) => timeOf(one) >= update).length >= limit),
  );
  // A comment on a pull request that was yet to be read moves it to the pages that have been.
  if (whole && pages > 1) whole = await readUntil((update) => update <= (newestUpdate ?? Infinity));

  const pulls = [...found.values()].sort((one, other) => timeOf(other) - timeOf(one) || other.number - one.number);
  return { pulls: pulls.slice(0, limit), whole };
}
