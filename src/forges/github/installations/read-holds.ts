import { replyOf, type Reply } from "../api/pooled-fetch.ts";

export type Api = "rest" | "graphql";

/** What a hold stops: every call, one API's, or the work that can wait. */
export type Scope = Api | "all" | "shares";

/** The time until which each scope is stopped. */
export type Holds = Partial<Record<Scope, number>>;

/** GitHub's advice for a secondary limit that names no time. */
const DEFAULT_HOLD_MS = 60_000;

/** This much of the hourly limit is kept for events. */
const RESERVE = 0.2;

/** The waits that a reply asks for. */
export async function readHolds(api: Api, reply: Reply): Promise<Holds> {
  const { headers, status } = reply;
  const now = Date.now();
  const remaining = Number(headers.get("x-ratelimit-remaining") ?? NaN);
  const holds: Holds = {};
  if (remaining < RESERVE * Number(headers.get("x-ratelimit-limit"))) holds.shares = resetTime(headers, now);
  if (remaining === 0) holds[api] = resetTime(headers, now);

  const retryAfter = headers.get("retry-after");
  if (retryAfter) {
    holds.all = /^\d+$/.test(retryAfter)
      ? now + 1000 * Number(retryAfter)
      : Date.parse(retryAfter) || now + DEFAULT_HOLD_MS;
  } else if (remaining !== 0 && (status === 429 || (status === 403 && /rate limit/i.test(await reply.text())))) {
    holds.all = now + DEFAULT_HOLD_MS;
  }
  return holds;
}

/** Stands for a request that is not sent during a hold. */
export function heldReply(url: string): Reply {
  return replyOf(url, 429, new Map(), Buffer.from("GitHub's rate limit is used up"));
}

function resetTime(headers: Reply["headers"], now: number): number {
  const reset = 1000 * Number(headers.get("x-ratelimit-reset"));
  return reset ? Math.max(reset, now + 1000) : now + DEFAULT_HOLD_MS;
}
