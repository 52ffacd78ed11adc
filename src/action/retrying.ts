import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../model/cause-of.ts";
import { isRateLimit } from "../forges/github/api/is-rate-limit.ts";
import { statusOf } from "../forges/github/api/status-of.ts";

/** In milliseconds. A job is billed by the minute, and the schedule repairs what these don't. */
const PAUSES = [250, 750, 2000];

/** Each call waits a little longer than the last, until one says false at once. */
export function createPauses(): (least?: number) => Promise<boolean> {
  const pauses = [...PAUSES];
  return async (least = 0) => pauses.length > 0 && sleep(Math.max(least, pauses.shift() ?? 0), true);
}

/** GitHub takes 80 pieces of content a minute, which a new policy can use up. Any longer wait is left to the schedule. */
const MAX_RETRY_AFTER_MS = 60_000;

/** `wait` is the least time before another try, where one may help. */
export function failureOf(error: unknown): { readOnly: boolean; message: string; wait?: number } {
  const status = statusOf(error) ?? 500;
  const message = causeOf(error);
  const retryAfter = (error as { waitMs?: number }).waitMs ?? NaN;
  const wait = retryAfter <= MAX_RETRY_AFTER_MS ? retryAfter : status >= 500 ? 0 : undefined;
  return { readOnly: status === 403 && !isRateLimit(error), message, wait };
}
