import type { Time } from "../../../model/facts.ts";
import type { Connection } from "../api/client.ts";
import { askForLess, deniesChecks, PAGE_INFO, queryRepository, rangeOf, type Page } from "../api/query.ts";

type Listed<T> = T & { number: number; mergedAt: string; updatedAt: string };

interface Options {
  /** What to select on each pull request. */
  fields: string;
  /** It is lowered for good whenever GitHub gives up on a page. */
  pageSize: number;
  maxPages?: number;
  since?: Time;
  /** Only the newest so many. */
  limit?: number;
  /** `total` counts all that were ever merged. */
  onPage?: (found: number, total: number) => void;
}

/**
 * Merged pull requests, newest merge first. `whole` is false when `maxPages` ran out before that was certain.
 *
 * GitHub can't sort by the time of the merge, only by the last update. That is never earlier, so once a page ends at some
 * update, every later merge has been seen.
 */
export async function listMergedPulls<T>(
  connection: Connection,
  { fields, pageSize, maxPages = Infinity, since = -Infinity, limit = Infinity, onPage }: Options,
): Promise<{ pulls: Listed<T>[]; whole: boolean }> {
  type Reply = { list: Page<Listed<T>> & { totalCount: number } };
  const found = new Map<number, Listed<T>>();
  const timeOf = ({ mergedAt }: Listed<T>): Time => Date.parse(mergedAt);
  let pages = 0;
  let newestUpdate: Time | undefined;

  function readPage(size: number, after: string | null): Promise<Reply> {
    pageSize = size;
    const list = `list: pullRequests(${rangeOf(size, after)}, states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }) {
      totalCount ${PAGE_INFO} nodes { number mergedAt updatedAt ${fields} } }`;
    return queryRepository(connection, "MergedPulls", list, { tolerate: deniesChecks });
  }

  async function readUntil(enough: (update: Time) => boolean, after: string | null = null): Promise<boolean> {
    if (pages++ >= maxPages) return false;
    const { nodes, pageInfo, totalCount } = (await askForLess(pageSize, (size) => readPage(size, after))).list;
    for (const node of nodes) if (timeOf(node) >= since) found.set(node.number, node);
    onPage?.(found.size, totalCount);
    newestUpdate ??= Date.parse(nodes[0]?.updatedAt ?? "");
    return (
      !pageInfo.hasNextPage ||
      enough(Date.parse(nodes.at(-1)?.updatedAt ?? "")) ||
      readUntil(enough, pageInfo.endCursor)
    );
  }

  const hasLimit = (update: Time): boolean =>
    found.size >= limit && [...found.values()].filter((one) => timeOf(one) >= update).length >= limit;
  let whole = await readUntil((update) => update < since || hasLimit(update));
  // A comment on a pull request that was yet to be read moves it to the pages that have been.
  if (whole && pages > 1) whole = await readUntil((update) => update <= (newestUpdate ?? Infinity));

  const pulls = [...found.values()].sort((one, other) => timeOf(other) - timeOf(one) || other.number - one.number);
  return { pulls: pulls.slice(0, limit), whole };
}
