import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";

/** A new route needs a file here and a line in `start-app.ts`. */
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
