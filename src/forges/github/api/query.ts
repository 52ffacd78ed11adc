import type { Connection } from "./connection.ts";

export interface QueryError {
  type?: string;
  path?: (string | number)[];
  message: string;
}

export interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

/** The errors by which GitHub says that a token may not see something, as against failing to fetch it. */
export function isDenial({ type }: QueryError): boolean {
  return type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES";
}

/** A denial of a commit's check suites, under that name or an alias that ends in `Suites`. */
export function deniesChecks(error: QueryError): boolean {
  return isDenial(error) && !!error.path?.some((field) => String(field).endsWith("Suites"));
}

/** GitHub denies the `app` of a private App's check suite to other tokens. That suite is then not the reader's own. */
function hidesApp(error: QueryError): boolean {
  return deniesChecks(error) && !!error.path?.includes("app");
}

/**
 * Runs a query, supplying `$owner` and `$name`. A missing file or object comes back as null, with or without a
 * NOT_FOUND error. Any other error rejects unless `tolerate` takes it, so a null is never a failure in disguise.
 */
export async function query<T>(
  { octokit, owner, name }: Connection,
  text: string,
  variables: Record<string, unknown> = {},
  tolerate: (error: QueryError) => boolean = () => false,
): Promise<T> {
  try {
    const data = await octokit.graphql<T | undefined>(text, { owner, name, ...variables });
    if (!data) throw new Error("GitHub's reply held no data.");
    return data;
  } catch (error) {
    const { errors, data } = error as { errors?: QueryError[]; data?: T | null };
    if (!errors) throw error;
    const fatal = errors.find((one) => one.type !== "NOT_FOUND" && !hidesApp(one) && !tolerate(one));
    if (fatal || !data) throw Object.assign(error as Error, { message: (fatal ?? errors[0])?.message });
    return data;
  }
}

/** A query's `repository`, which is null when it doesn't exist or the token can't see it. */
export function repositoryOf<T>({ owner, name }: Connection, data: { repository: T | null }): T {
  if (data.repository) return data.repository;
  throw Object.assign(new Error(`The repository ${owner}/${name} doesn't exist, or this token can't see it.`), {
    status: 404,
  });
}

export async function queryRepository<T>(
  connection: Connection,
  text: string,
  variables?: Record<string, unknown>,
): Promise<T> {
  return repositoryOf(connection, await query<{ repository: T | null }>(connection, text, variables));
}

const MAX_PAGES = 100;

/** A whole list from its first page on, or `undefined` when it has more than 10,000 items. */
export async function wholeList<T>(
  first: Page<T>,
  next: (after: string | null) => Promise<Page<T>>,
): Promise<T[] | undefined> {
  const nodes = [...first.nodes];
  for (let page = first, count = 1; page.pageInfo.hasNextPage; count++) {
    if (count === MAX_PAGES) return undefined;
    page = await next(page.pageInfo.endCursor);
    nodes.push(...page.nodes);
  }
  return nodes;
}
