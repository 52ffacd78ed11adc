import { Failure } from "../../../model/failure.ts";
import { ForgeError, type ForgeErrorKind } from "../../../model/forge-error.ts";
import type { Reply } from "../../http.ts";

type Headers = Reply["headers"];

/** GitHub's advice for a secondary limit that names no time. */
const UNNAMED_WAIT_MS = 60_000;

/** What a reply says of the rate limits. Times are in milliseconds from now. */
interface Limits {
  /** The hourly limit of the API that was called, what is left of it, and when it is full again. */
  hourly?: { limit: number; remaining: number; resetMs: number };
  /** A secondary limit, which stops every call. */
  waitMs?: number;
}

export function readLimits({ status, headers, text }: Reply): Limits {
  const now = Date.now();
  const [limit = NaN, remaining = NaN, reset = NaN] = ["limit", "remaining", "reset"].map((name) =>
    Number(headers[`x-ratelimit-${name}`] ?? NaN),
  );
  const resetMs = reset ? Math.max(1000 * reset - now, 1000) : UNNAMED_WAIT_MS;
  const hourly = Number.isNaN(remaining) ? undefined : { limit, remaining, resetMs };
  const after = headers["retry-after"];
  if (after) {
    const until = /^\d+$/.test(after) ? now + 1000 * Number(after) : Date.parse(after);
    return { hourly, waitMs: until ? until - now : UNNAMED_WAIT_MS };
  }
  // GitHub gives 403 for a limit, as it does for a token that lacks a permission.
  const limited = remaining !== 0 && (status === 429 || (status === 403 && /rate limit/i.test(text)));
  return { hourly, waitMs: limited ? UNNAMED_WAIT_MS : undefined };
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
  const limits = readLimits({ status, headers, text: message });
  const waitMs = limits.waitMs ?? (limits.hourly?.remaining === 0 ? limits.hourly.resetMs : undefined);
  const kind = (status === 403 || status === 429) && waitMs !== undefined ? "limited" : kindFor(status, message);
  // A proxy or a failing server answers with a whole page.
  const detail = typeof data === "object" ? `: ${message}` : ".";
  const answered = `${host} answered ${status} to ${request.method} ${pathname}${detail}`;
  return new ForgeError(message, { kind, status, waitMs, explanation: new Failure(answered, nextStep(kind, headers)) });
}

/** A GraphQL reply that has errors. It keeps them and its data, since a caller may expect some. */
export function queryFailure(reply: { errors: { message: string }[]; data?: unknown }, headers: Headers): ForgeError {
  const message = [...new Set(reply.errors.map((error) => error.message))].join(" ");
  const kind = /rate limit/i.test(message) ? "limited" : "rejected";
  const next = nextStep(kind === "limited" ? kind : "forbidden", headers);
  const explanation = new Failure(`GitHub refused the query: ${message}`, next);
  return Object.assign(new ForgeError(message, { kind, explanation }), { errors: reply.errors, data: reply.data });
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
