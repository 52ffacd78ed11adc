import type { Token } from "../model/token.ts";
import { Reply } from "./reply.ts";
import type { LoggedRequest } from "./request-log.ts";

export interface Quota {
  limit: number;
  used: number;
  resetAt: number;
}

const CONTENT = /\/(statuses\/[^/]+|reviews|comments|pulls|issues)$/;

const resourceOf = ({ path }: LoggedRequest): "graphql" | "core" => (path === "/graphql" ? "graphql" : "core");

export const quotaHeaders = (request: LoggedRequest, { limit, used, resetAt }: Quota): Record<string, string> => ({
  "x-ratelimit-limit": String(limit),
  "x-ratelimit-used": String(used),
  "x-ratelimit-remaining": String(Math.max(0, limit - used)),
  "x-ratelimit-reset": String(Math.ceil(resetAt / 1000)),
  "x-ratelimit-resource": resourceOf(request),
});

/** GraphQL reports its hourly limit with status 200. */
export function primaryLimit(request: LoggedRequest, quota: Quota): Reply {
  const message = "API rate limit exceeded";
  const headers = quotaHeaders(request, { ...quota, used: quota.limit });
  if (resourceOf(request) === "core") return new Reply(403, { message }, headers);
  return new Reply(200, { errors: [{ type: "RATE_LIMITED", message }] }, headers);
}

export function secondaryLimit(seconds: number): Reply {
  const message = "You have exceeded a secondary rate limit. Please wait a few minutes before you try again.";
  return new Reply(403, { message }, { "retry-after": String(seconds) });
}

/** GitHub's limits for each installation, job or user. They run on real time, not on the scripted clock. */
export class RateLimits {
  hourly = 5000;
  jobHourly = 1000;
  concurrent = 100;
  restPoints = 900;
  graphqlPoints = 2000;
  contentPerMinute = 80;
  contentPerHour = 500;
  minuteMs = 60_000;
  hourMs = 3_600_000;
  /** How many requests have been refused. */
  refused = 0;
  private readonly windows = new Map<string, Quota>();
  private readonly inFlight = new Map<string, number>();

  /** Puts every limit out of reach. */
  lift(): void {
    this.hourly = this.jobHourly = this.concurrent = this.restPoints = this.graphqlPoints = 1e9;
    this.contentPerMinute = this.contentPerHour = 1e9;
  }

  /** Starts every window afresh. */
  reset(): void {
    this.windows.clear();
  }

  quota(token: Token, resource: "core" | "graphql"): Quota {
    const limit = token.kind === "job" ? this.jobHourly : token.kind === "anonymous" ? 60 : this.hourly;
    return this.window(token, resource, limit, this.hourMs);
  }

  headers(token: Token, request: LoggedRequest): Record<string, string> {
    return quotaHeaders(request, this.quota(token, resourceOf(request)));
  }

  /** Counts a request as in flight, until the returned `leave` is called. */
  enter({ budget }: Token): { crowded: boolean; leave: () => void } {
    const count = (step: number): number => {
      const now = (this.inFlight.get(budget) ?? 0) + step;
      this.inFlight.set(budget, now);
      return now;
    };
    return { crowded: count(1) > this.concurrent, leave: () => void count(-1) };
  }

  /** Charges for the request, or gives the reply that refuses it. */
  charge(token: Token, request: LoggedRequest, crowded: boolean): Reply | undefined {
    if (token.kind === "app") return undefined;
    const resource = resourceOf(request);
    const points = resource === "core" ? this.restPoints : this.graphqlPoints;
    const hourly = this.quota(token, resource);
    const charges: [Quota, number][] = [
      [hourly, request.cost ?? 1],
      [this.window(token, `${resource} points`, points, this.minuteMs), request.kind === "read" ? 1 : 5],
    ];
    if (request.method === "POST" && CONTENT.test(request.path)) {
      charges.push([this.window(token, "content a minute", this.contentPerMinute, this.minuteMs), 1]);
      charges.push([this.window(token, "content an hour", this.contentPerHour, this.hourMs), 1]);
    }
    const [spent] = charges.find(([{ used, limit }, amount]) => used + amount > limit) ?? [];
    if (!spent && !crowded) {
      for (const [quota, amount] of charges) quota.used += amount;
      return undefined;
    }
    this.refused++;
    if (spent === hourly) return primaryLimit(request, hourly);
    return secondaryLimit(Math.ceil((spent ? spent.resetAt - Date.now() : this.minuteMs) / 1000));
  }

  private window({ budget }: Token, name: string, limit: number, lengthMs: number): Quota {
    const key = `${budget}: ${name}`;
    const open = this.windows.get(key);
    const quota = open && open.resetAt > Date.now() ? open : { limit, used: 0, resetAt: Date.now() + lengthMs };
    this.windows.set(key, Object.assign(quota, { limit }));
    return quota;
  }
}
