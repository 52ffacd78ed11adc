import { setTimeout as sleep } from "node:timers/promises";
import { prepareQuery } from "../graphql/prepare-query.ts";
import { readLagging } from "../model/lag.ts";
import { Rejection } from "../model/rejection.ts";
import { route } from "../rest/route.ts";
import type { StandIn } from "../stand-in.ts";
import { authenticate } from "./authenticate.ts";
import { faultReply } from "./faults.ts";
import { reportGap } from "./gap.ts";
import { Reply } from "./reply.ts";
import type { LoggedRequest } from "./request-log.ts";

const API_VERSIONS = ["2022-11-28", "2026-03-10"];

export interface Incoming {
  method: string;
  url: URL;
  headers: LoggedRequest["headers"];
  text: string;
}

export interface Outgoing {
  status: number;
  headers: Record<string, string>;
  text?: string;
}

function parseBody(text: string): Record<string, unknown> | undefined {
  try {
    return text ? { ...(JSON.parse(text) as object) } : {};
  } catch {
    return undefined;
  }
}

function describe(github: StandIn, { method, url, headers }: Incoming, body: LoggedRequest["body"]): LoggedRequest {
  const path = url.pathname.replace(/^\/api(\/v3(?=\/)|(?=\/graphql$))/, "");
  const reads = path === "/graphql" ? !/^\s*mutation\b/.test(String(body.query)) : method === "GET";
  const kind = reads ? "read" : path.endsWith("/access_tokens") ? "auth" : "write";
  const token = authenticate(github, headers.authorization?.toString());
  return { method, path, query: url.searchParams, headers, body, kind, token, startedAt: performance.now() };
}

function answer(github: StandIn, request: LoggedRequest, url: URL, crowded: boolean): Reply {
  const { token } = request;
  try {
    if (!token) throw new Rejection(401, "Bad credentials");
    const version = request.headers["x-github-api-version"]?.toString();
    if (version && !API_VERSIONS.includes(version))
      throw new Rejection(
        400,
        `The version you specified in the "X-GitHub-API-Version" request header is not supported.`,
      );
    const run =
      request.path === "/graphql" ? prepareQuery(github, token, request) : () => route(github, token, request, url);
    const refusal = github.limits.charge(token, request, crowded);
    return refusal ?? (request.kind === "read" ? readLagging(github.lags, run) : run());
  } catch (error) {
    if (!(error instanceof Rejection)) return new Reply(501, { message: reportGap(error) });
    return new Reply(error.status, { message: error.message, status: String(error.status) }, error.headers);
  }
}

/** One API call, whichever way it came. Its effect is synchronous, so no call sees another half done. */
export async function handle(github: StandIn, incoming: Incoming): Promise<Outgoing> {
  const { log, limits, faults } = github;
  const body = parseBody(incoming.text);
  const request = describe(github, incoming, body ?? {});
  log.requests.push(request);
  const flight = request.token && limits.enter(request.token);
  try {
    const latency = typeof github.latency === "function" ? github.latency(request) : github.latency;
    if (latency > 0) await sleep(latency);
    await faults.wait("before", request);

    const fault = faults.take(request);
    let reply = new Reply(400, { message: "Problems parsing JSON" });
    if (body && (!fault || fault.after)) reply = answer(github, request, incoming.url, flight?.crowded ?? false);
    if (fault) reply = faultReply(fault, request);
    const quota = request.token && limits.headers(request.token, request);
    const headers = { "content-type": "application/json; charset=utf-8", ...quota, ...reply.headers };
    const text = reply.body === undefined ? undefined : JSON.stringify(reply.body);

    await faults.wait("after", request);
    request.status = reply.status;
    request.endedAt = performance.now();
    for (const listener of [...log.listeners]) listener(request);
    return { status: reply.status, headers, text };
  } finally {
    flight?.leave();
  }
}
