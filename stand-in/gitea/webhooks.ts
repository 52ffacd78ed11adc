import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { request } from "undici";

export interface Delivery {
  /** Its `X-Gitea-Event-Type`. */
  type: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  payload: { action?: string; ref?: string; repository?: { id: number }; pull_request?: { number: number } };
}

/** Resolves to the status of the answer. No connection is kept, since one that times out would lose a delivery. */
export async function deliver({ headers, body }: Pick<Delivery, "headers" | "body">, url: string): Promise<number> {
  const answer = await request(url, { method: "POST", headers, body, reset: true });
  await answer.body.dump();
  return answer.statusCode;
}

/** Passes Gitea's deliveries on unchanged. Gitea sends them when it likes, so only this tells that one has arrived. */
export class WebhookTap {
  readonly secret = "throwaway-webhook-secret";
  /** Those that have been answered. */
  readonly events: Delivery[] = [];
  /** Where they go on to. With none, they end here. */
  url?: string;
  private readonly passing = new Set<Promise<unknown>>();
  private readonly arrivals = new EventEmitter().setMaxListeners(0);
  private readonly server = createServer((incoming, reply) => {
    const passed = this.pass(incoming)
      .catch(() => 502)
      .then((status) => reply.writeHead(status, { connection: "close" }).end())
      .finally(() => this.passing.delete(passed));
    this.passing.add(passed);
  });

  /** Resolves to the URL to give Gitea. */
  async listen(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/api/gitea/webhooks`;
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  async idle(): Promise<void> {
    await Promise.all(this.passing);
  }

  /** Waits for a delivery that matches, among `events` from the index `since` on. */
  async until(matches: (delivery: Delivery) => boolean, since = 0, timeoutMs = 60_000): Promise<Delivery> {
    const signal = AbortSignal.timeout(timeoutMs);
    for (;;) {
      const found = this.events.slice(since).find(matches);
      if (found) return found;
      await once(this.arrivals, "delivery", { signal });
    }
  }

  private async pass(incoming: IncomingMessage): Promise<number> {
    const body = await buffer(incoming);
    const { headers } = incoming;
    const status = this.url === undefined ? 204 : await deliver({ headers, body }, this.url);
    const payload = JSON.parse(body.toString()) as Delivery["payload"];
    this.events.push({ type: String(headers["x-gitea-event-type"]), headers, body, payload });
    this.arrivals.emit("delivery");
    return status;
  }
}
