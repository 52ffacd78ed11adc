import { Failure } from "../../../model/failure.ts";
import { ForgeError, type ForgeErrorKind } from "../../../model/forge-error.ts";
import type { Reply } from "../../http.ts";
import type { QueryError } from "./query.ts";

type Headers = Reply["headers"];

const RATE_LIMIT = /rate[ _]limit/i;

/** GitHub's advice for a secondary limit that names no time. */
const UNNAMED_WAIT_MS = 60_000;
/** No limit of GitHub's lasts longer, so a reply that names more is not believed. */
const MAX_WAIT_MS = 3_600_000;

/** What a reply says of the rate limits. Times are in milliseconds from now. */
interface Limits {
  /** The hourly limit of the API that was called, what is left of it, and when it is full again. */
  hourly?: { limit: number; remaining: number; resetMs: number };
  /** A secondary limit, which stops every call. */
  waitMs?: number;
}

export function readLimits(reply: Reply): Limits {
  const { headers } = reply;
  const now = Date.now();
  const [limit = NaN, remaining = NaN, reset = NaN] = ["limit", "remaining", "reset"].map((name) =>
    Number(headers[`x-ratelimit-${name}`] ?? NaN),
  );
  const resetMs = reset ? Math.min(Math.max(1000 * reset - now, 1000), MAX_WAIT_MS) : UNNAMED_WAIT_MS;
  const hourly = Number.isNaN(remaining) ? undefined : { limit, remaining, resetMs };
  const after = headers["retry-after"];
  if (after) {
    const until = /^\d+$/.test(after) ? now + 1000 * Number(after) : Date.parse(after);
    return { hourly, waitMs: until ? Math.min(until - now, MAX_WAIT_MS) : UNNAMED_WAIT_MS };
  }
  return { hourly, waitMs: remaining !== 0 && isLimit(reply) ? UNNAMED_WAIT_MS : undefined };
}

/** How long either kind of limit stops the API that was called. */
export function waitOf({ hourly, waitMs }: Limits): number | undefined {
  return waitMs ?? (hourly?.remaining === 0 ? hourly.resetMs : undefined);
}

/** GitHub gives 403 for a limit, as it does for a token that lacks a permission. GraphQL may give 200 and an error. */
function isLimit({ status, body }: Reply): boolean {
  if (status === 403) return RATE_LIMIT.test(JSON.stringify(body));
  const { errors } = (body ?? {}) as { errors?: QueryError[] };
  return status === 429 || (status === 200 && Array.isArray(errors) && errors.some(isLimitError));
}

function isLimitError({ type, message }: QueryError): boolean {
  return type ? type.startsWith("RATE_LIMIT") : RATE_LIMIT.test(message);
}

/** The parts of Octokit's error that are safe to print. */
export interface RequestError extends Error {
  status: number;
  request: { method: string; url: string };
  response?: { headers: Headers; data?: unknown };
}

export function requestFailure({ status, message, request, response }: RequestError): ForgeError {
  const { host, pathname } = new URL(request.url);
  if (!response) {
    const next = "check the network, HTTPS_PROXY and GITHUB_API_URL.";
    const explanation = new Failure(`${host} did not answer: ${message}`, next);
    return new ForgeError(message, { kind: "unanswered", status, explanation });
  }
  const { headers, data } = response;
  const waitMs = waitOf(readLimits({ status, headers, body: message }));
  const kind = (status === 403 || status === 429) && waitMs !== undefined ? "limited" : kindFor(status, message);
  // A proxy or a failing server answers with a whole page.
  const detail = typeof data === "object" ? `: ${message}` : ".";
  const answered = `${host} answered ${status} to ${request.method} ${pathname}${detail}`;
  return new ForgeError(message, { kind, status, waitMs, explanation: new Failure(answered, nextStep(kind, headers)) });
}

/** A GraphQL reply that has errors. It keeps them, for callers that treat some apart. */
export function queryFailure(errors: QueryError[], headers: Headers): ForgeError {
  const message = [...new Set(errors.map((error) => error.message))].join(" ");
  const kind = errors.some(isLimitError) ? "limited" : "rejected";
  const next = nextStep(kind === "limited" ? kind : "forbidden", headers);
  const explanation = new Failure(`GitHub refused the query: ${message}`, next);
  const waitMs = kind === "limited" ? waitOf(readLimits({ status: 429, headers, body: message })) : undefined;
  return Object.assign(new ForgeError(message, { kind, waitMs, explanation }), { errors });
}

/** For something that a successful reply gives as null. */
export function notFound(message: string): ForgeError {
  const explanation = new Failure(message, nextStep("missing", {}));
  return new ForgeError(message, { kind: "missing", status: 404, explanation });
}

export function notShown(number: number | undefined): Error {
  return new Error(`GitHub doesn't show pull request #${number}.`);
}

function kindFor(status: number, message: string): ForgeErrorKind {
  if (status >= 500) return "unanswered";
  if (status === 401) return "unauthenticated";
  if (status === 403) return "forbidden";
  if (status === 404 || status === 451) return "missing";
  return status === 422 && /no commit found/i.test(message) ? "lagging" : "rejected";
}

function nextStep(kind: ForgeErrorKind, headers: Headers): string | undefined {
  switch (kind) {
    case "unauthenticated":
      return "set GH_TOKEN to a valid token, or run `gh auth login`.";
    case "missing":
      return "check the name, and that the token can see the repository.";
    case "unanswered":
    case "lagging":
      return "try again in a moment.";
    case "limited": {
      if (headers["retry-after"]) return `try again in ${headers["retry-after"]} seconds.`;
      const reset = new Date(Number(headers["x-ratelimit-reset"]) * 1000).toJSON() as string | null;
      const usedUp = reset && headers["x-ratelimit-remaining"] === "0";
      return usedUp ? `try again after ${reset}, when the rate limit resets.` : "try again later.";
    }
    case "forbidden": {
      if (headers["x-github-sso"]) return "authorise the token for this organisation's single sign-on.";
      const needed = headers["x-accepted-github-permissions"];
      return needed ? `use a token with ${needed}.` : "check the token's permissions.";
    }
    case "rejected":
      return undefined;
  }
}
