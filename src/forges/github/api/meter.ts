import type { Octokit } from "@octokit/rest";
import { createSend, type HttpOptions } from "../../http.ts";
import { withTransport, type Client } from "./client.ts";
import { readLimits, waitOf } from "./failures.ts";

/** What one client has spent, and what GitHub has told it of its limits. */
export interface Meter {
  calls(): number;
  /** Of the API that has less of its hour left. Absent where GitHub sets no limit. */
  hourly(): { limit: number; remaining: number } | undefined;
  /** Milliseconds until both APIs may be called again. */
  waitMs(): number;
}

interface Known {
  hourly?: ReturnType<Meter["hourly"]>;
  /** `since` is the number of calls that had been made when it was asked for. */
  wait?: { since: number; until: number };
}

/** Gives an Octokit connections of its own, and watches them. It holds back no request. */
export function withMeter(octokit: Client & Pick<Octokit, "hook">, options: HttpOptions): Meter {
  const send = createSend(octokit.request.endpoint.DEFAULTS.baseUrl, options);
  const apis: Record<"rest" | "graphql", Known> = { rest: {}, graphql: {} };
  let calls = 0;
  withTransport(octokit, async (url, init) => {
    const [api, call] = [apis[url.endsWith("/graphql") ? "graphql" : "rest"], ++calls];
    const reply = await send(url, init);
    const limits = readLimits(reply);
    const waitMs = waitOf(limits);
    api.hourly = limits.hourly ?? api.hourly;
    if (waitMs !== undefined) api.wait = { since: calls, until: Date.now() + waitMs };
    else if (api.wait && call > api.wait.since) api.wait = undefined;
    return reply;
  });
  const both = Object.values(apis);
  return {
    calls: () => calls,
    hourly: () => both.flatMap(({ hourly }) => hourly ?? []).sort((one, other) => one.remaining - other.remaining)[0],
    waitMs: () => Math.max(0, ...both.map(({ wait }) => (wait?.until ?? 0) - Date.now())),
  };
}
