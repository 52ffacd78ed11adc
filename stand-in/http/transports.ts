import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { StandIn } from "../stand-in.ts";
import { reportGap } from "./gap.ts";
import { handle } from "./handle.ts";

export interface Listening {
  url: string;
  close: () => Promise<void>;
}

export async function listen(github: StandIn, port: number): Promise<Listening> {
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    let text = "";
    request.setEncoding("utf8").on("data", (chunk: string) => (text += chunk));
    request.on("end", () => {
      const { method = "GET", url: path = "/", headers } = request;
      handle(github, { method, url: new URL(path, url), headers, text }).then(
        (reply) => response.writeHead(reply.status, reply.headers).end(reply.text),
        (error: unknown) => response.writeHead(501).end(reportGap(error)),
      );
    });
  });
  await once(server.listen({ port, host: "127.0.0.1", backlog: 4096 }), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

export function fetchFrom(github: StandIn): (url: string | URL, init?: RequestInit) => Promise<Response> {
  return async (url, { method = "GET", headers, body, signal, redirect } = {}) => {
    const text = typeof body === "string" ? body : "";
    signal?.throwIfAborted();
    const reply = await handle(github, {
      method,
      url: new URL(url),
      headers: Object.fromEntries(new Headers(headers)),
      text,
    });
    signal?.throwIfAborted();
    const { location } = reply.headers;
    if (location && reply.status === 301 && redirect !== "manual")
      return github.fetch(location, { method, headers, body, signal });
    // Octokit's paging reads the response's URL.
    return Object.defineProperty(new Response(reply.text, reply), "url", { value: String(url) });
  };
}
