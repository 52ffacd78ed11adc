import { isRateLimit } from "./is-rate-limit.ts";
import { statusOf } from "./status-of.ts";

/** A request's result, or `undefined` when it is refused with one of these statuses. A rate limit's 403 still rejects. */
export async function unlessHidden<T>(request: Promise<T>, statuses: number[]): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    const status = statusOf(error) ?? 0;
    if (statuses.includes(status) && !(status === 403 && isRateLimit(error))) return undefined;
    throw error;
  }
}
