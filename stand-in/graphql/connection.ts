import { QueryError } from "./resolver.ts";

export interface Page {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

const cursorAt = (index: number): string => btoa(`cursor:${index}`);

function indexOf(cursor: string): number {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, "base64").toString())?.[1];
  if (!index) throw new QueryError("INVALID_CURSOR_ARGUMENTS", `\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(index);
}

/** One page of `items`. `view` makes the source of each node on it. */
export function connection<T>(
  items: readonly T[],
  { first, last, after, before }: Page,
  view: (item: T, index: number) => unknown = (item) => item,
): object {
  let start = after ? indexOf(after) + 1 : 0;
  let end = before ? Math.min(indexOf(before), items.length) : items.length;
  if (typeof last === "number") start = Math.max(start, end - last);
  else end = Math.min(end, start + (first ?? 0));
  const nodes = items.slice(start, end).map((item, index) => view(item, start + index));
  return {
    totalCount: items.length,
    nodes,
    edges: nodes.map((node, index) => ({ node, cursor: cursorAt(start + index) })),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: nodes.length > 0 ? cursorAt(start) : null,
      endCursor: nodes.length > 0 ? cursorAt(end - 1) : null,
    },
  };
}
