import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../model/failure.ts";
import type { Log } from "./create-log.ts";

/** A forge itself gives up on a delivery after 10 s. */
const REQUEST_TIMEOUT_MS = 15_000;
/** Longer than a load balancer's usual 60 s, so that it never sends on a connection that is being closed. */
const KEEP_ALIVE_MS = 65_000;
/** How long a request that is under way may hold up the end. */
const LAST_REQUESTS_MS = 2000;

export interface Listening {
  port: number;
  /** Takes no more connections, answers the requests that are under way, and ends every connection. */
  close(): Promise<void>;
}

/** A new route needs a file in `routes/` and a line in `start-server.ts`. */
export interface Route {
  /** A `GET` route answers `HEAD` too. */
  method: "GET" | "POST";
  /** A pattern's groups are passed to `handle`, still percent-encoded. */
  path: string | RegExp;
  handle(request: IncomingMessage, response: ServerResponse, groups: string[]): void | Promise<void>;
}

export function reply(response: ServerResponse, status: number, body: string, headers?: OutgoingHttpHeaders): void {
  response
    .writeHead(status, {
      "content-type": "text/plain; charset=utf-8",
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      ...headers,
    })
    .end(body);
}

export async function listen(
  routes: Route[],
  { host, port }: { host: string; port: number },
  log: Log,
): Promise<Listening> {
  const options = {
    requestTimeout: REQUEST_TIMEOUT_MS,
    connectionsCheckingInterval: 5000,
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  const events = new EventEmitter();
  let underWay = 0;
  const server = createServer(options, (request, response) => {
    underWay++;
    response.once("close", () => --underWay === 0 && events.emit("answered"));
    dispatch(routes, request, response).catch((error: unknown) => {
      log.error({ err: error }, "A request failed");
      if (response.headersSent) response.destroy();
      else reply(response, 500, "The request failed.\n");
    });
  });
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`Can't listen on ${host}:${port} (${code}).`, "set another HOST or PORT.");
  });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), "close");
      if (underWay > 0) await Promise.race([once(events, "answered"), sleep(LAST_REQUESTS_MS, null, { ref: false })]);
      server.closeAllConnections();
      await closed;
    },
  };
}

async function dispatch(routes: Route[], request: IncomingMessage, response: ServerResponse): Promise<void> {
  const asked = withoutSlash(request.url?.split("?", 1)[0] ?? "");
  const method = request.method === "HEAD" ? "GET" : request.method;
  for (const route of routes.filter((candidate) => candidate.method === method)) {
    const { path } = route;
    const groups = typeof path === "string" ? withoutSlash(path) === asked && [] : path.exec(asked)?.slice(1);
    if (groups) return route.handle(request, response, groups);
  }
  reply(response, 404, "Not found.\n");
}

function withoutSlash(path: string): string {
  return path.endsWith("/") ? path.slice(0, -1) : path;
}
