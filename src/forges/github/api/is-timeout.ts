import type { QueryError } from "./query.ts";

/** Whether GitHub gave up on a query for its size. It allows ten seconds, and has several ways of saying so. */
export function isTimeout(error: unknown): boolean {
  const { status, errors = [] } = error as { status?: number; errors?: QueryError[] };
  const saysSo = ({ type, message }: QueryError): boolean =>
    type === "RESOURCE_LIMITS_EXCEEDED" || /timeout|timed ?out|in time|something went wrong/i.test(message);
  return status === 502 || status === 504 || errors.some(saysSo);
}
