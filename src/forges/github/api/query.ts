import type { Connection } from "./client.ts";
import { notFound } from "./failures.ts";
import { bind, variable } from "./selection.ts";

export interface QueryError {
  type?: string;
  path?: (string | number)[];
  message: string;
}

export interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export const PAGE_SIZE = 100;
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

/** A denial of a team that is asked to review, which a token can't see without the organization's members. */
function hidesTeam(error: QueryError): boolean {
  return isDenial(error) && !!error.path?.includes("requestedReviewer");
}

/** GitHub's refusal to list the files of a large diff. The list is then null. */
function refusesFiles({ type, path, message }: QueryError): boolean {
  return path?.at(-1) === "files" && (type === "UNPROCESSABLE" || /too (long|large)/i.test(message));
}

const EXPECTED = [({ type }: QueryError): boolean => type === "NOT_FOUND", hidesApp, hidesTeam, refusesFiles];

/**
 * Runs a query. A missing file or object comes back as null, with or without a
 * NOT_FOUND error. Any unexpected error rejects unless `tolerate` takes it, so a null is never a failure in disguise.
 */
export async function query<T>(
  { octokit, owner, name }: Connection,
  operation: string,
  selection: string,
  tolerate: (error: QueryError) => boolean = () => false,
): Promise<T> {
  const { text, values } = bind(operation, selection);
  const expects = (error: QueryError): boolean => EXPECTED.some((takes) => takes(error)) || tolerate(error);
  const data = await octokit.graphql<T | undefined>(text, { owner, name, ...values, request: { expects } });
  if (!data) throw new Error("GitHub's reply held no data.");
  return data;
}

/** Selects `fields` on the repository and `beside` next to it, and gives both as one object. */
export async function queryRepository<T>(
  connection: Connection,
  operation: string,
  fields: string,
  { beside = "", tolerate }: { beside?: string; tolerate?: (error: QueryError) => boolean } = {},
): Promise<T> {
  const selection = `repository(owner: $owner, name: $name) { ${fields} } ${beside}`;
  const { repository, ...others } = await query<{ repository: T | null }>(connection, operation, selection, tolerate);
  if (repository) return { ...repository, ...others };
  throw notFound(`The repository ${connection.owner}/${connection.name} doesn't exist, or this token can't see it.`);
}

/** One field of the repository. */
export async function queryField<T>(...request: Parameters<typeof queryRepository>): Promise<T | null> {
  return Object.values(await queryRepository<Record<string, T | null>>(...request))[0] ?? null;
}

/** Whether GitHub gave up on a query for its size. It allows ten seconds, and has several ways of saying so. */
export function isTimeout(error: unknown): boolean {
  const { status, errors = [] } = error as { status?: number; errors?: QueryError[] };
  const saysSo = ({ type, message }: QueryError): boolean =>
    type === "RESOURCE_LIMITS_EXCEEDED" || /timeout|timed ?out|in time|something went wrong/i.test(message);
  return status === 502 || status === 504 || errors.some(saysSo);
}

/** Makes a read of `size` items, and each time that it times out, of a fifth as many. */
export async function askForLess<T>(size: number, read: (size: number) => Promise<T>): Promise<T> {
  try {
    return await read(size);
  } catch (error) {
    if (size <= 1 || !isTimeout(error)) throw error;
    return askForLess(Math.ceil(size / 5), read);
  }
}

/** The arguments that select one page of a list. */
export function rangeOf(size: number, after: string | null): string {
  return `first: ${size}, after: ${variable(after, "String")}`;
}

const MAX_LISTED = 10_000;

/**
 * A whole list, from its first page on if that is at hand. Each page is asked for at the size that last worked. It is
 * `undefined` when the list is hidden, or has more than 10,000 items.
 */
export async function wholeList<T>(
  read: (range: string, size: number) => Promise<Page<T> | null | undefined>,
  first?: Page<T>,
): Promise<T[] | undefined> {
  let page = first ?? (await askForLess(PAGE_SIZE, (size) => read(rangeOf(size, null), size)));
  if (!page) return undefined;
  const nodes = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    if (nodes.length >= MAX_LISTED) return undefined;
    const after: string | null = page.pageInfo.endCursor;
    page = await askForLess(page.nodes.length || PAGE_SIZE, (size) => read(rangeOf(size, after), size));
    if (!page?.nodes.length) throw new Error("A list changed while it was being read.");
    nodes.push(...page.nodes);
  }
  return nodes;
}
