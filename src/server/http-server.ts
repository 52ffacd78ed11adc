import { once } from "node:events";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { Failure } from "../model/failure.ts";
import type { Surroundings } from "./services.ts";
import { within } from "./waits.ts";

const TIMEOUTS = {
  // A forge itself gives up on a delivery after 10 s.
  requestTimeout: 15_000,
  connectionsCheckingInterval: 5000,
  // Longer than a load balancer's usual 60 s, so that it never sends on a connection that is being closed.
  keepAliveTimeout: 65_000,
};
/** How long a request that is under way may hold up the end. */
const LAST_REQUESTS_MS = 2000;

const HEADERS = {
  "content-type": "text/plain; charset=utf-8",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

export type Answer = [status: number, body: string, headers?: OutgoingHttpHeaders];

export interface Route {
  /** A `GET` route answers `HEAD` too. */
  method: "GET" | "POST";
  /** A pattern's groups are passed to `handle`, still percent-encoded. */
  path: string | RegExp;
  handle: (request: IncomingMessage, groups: string[]) => Answer | Promise<Answer>;
}

export interface Listening {
  port: number;
  /** Takes no more connections, answers the requests that are under way, and ends every connection. */
  close(): Promise<void>;
}

export async function listen(routes: Route[], { settings: { host, port }, log }: Surroundings): Promise<Listening> {
  const underWay = new Set<Promise<void>>();
  const server = createServer(TIMEOUTS, (request, response) => {
    const answering = answer(routes, request)
      .catch((err: unknown): Answer => {
        log.error({ err }, "A request failed");
        return [500, "The request failed.\n"];
      })
      .then(([status, body, headers]) => {
        response.writeHead(status, { ...HEADERS, ...headers }).end(body);
        underWay.delete(answering);
      });
    underWay.add(answering);
  });
  await once(server.listen(port, host), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(`Can't listen on ${host}:${port} (${code}).`, "set another HOST or PORT.");
  });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), "close");
      await within(LAST_REQUESTS_MS, Promise.all(underWay), []);
      server.closeAllConnections();
      await closed;
    },
  };
}

async function answer(routes: Route[], request: IncomingMessage): Promise<Answer> {
  const withoutSlash = (path = ""): string => path.replace(/\/$/, "");
  const asked = withoutSlash(request.url?.split("?", 1)[0]);
  for (const { method, path, handle } of routes) {
    if (method !== (request.method === "HEAD" ? "GET" : request.method)) continue;
    const groups = typeof path === "string" ? withoutSlash(path) === asked && [] : path.exec(asked)?.slice(1);
    if (groups) return handle(request, groups);
  }
  return [404, "Not found.\n"];
}
