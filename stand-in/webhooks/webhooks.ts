import { createHmac, randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import type { App } from "../model/app.ts";
import type { Installation } from "../model/installation.ts";

export interface Delivery {
  id: string;
  name: string;
  payload: { action?: string } & Record<string, unknown>;
  /** The receiver's answer once there is one; 0 if it could not be reached. */
  status?: number;
}

/** The events of every action, and their delivery to one App. As on GitHub, a failed delivery is not retried. */
export class Webhooks {
  /** Where deliveries go. A function can spread them over replicas. */
  url?: string | ((delivery: Delivery) => string);
  secret = "stand-in-webhook-secret-0123456789";
  intercept?: (delivery: Delivery) => "drop" | "hold" | "double" | undefined;
  /** Every event, delivered or not. */
  readonly events: Delivery[] = [];
  readonly held: Delivery[] = [];
  private readonly app: App;
  private readonly pending = new Set<Promise<number>>();
  private agent?: Agent;

  constructor(app: App) {
    this.app = app;
  }

  emit(name: string, installation: Installation | undefined, fields: object): void {
    const payload = { ...(installation && { installation: { id: installation.id } }), ...fields };
    const delivery = { id: randomUUID(), name, payload };
    this.events.push(delivery);
    const subscribed = name.startsWith("installation") || this.app.events.includes(name);
    if (!this.url || installation?.app !== this.app || !subscribed) return;
    const fate = this.intercept?.(delivery);
    if (fate === "hold") this.held.push(delivery);
    else if (fate !== "drop") void this.send(delivery);
    if (fate === "double") void this.send(delivery);
  }

  /** The newest event of a kind, such as "pull_request" or "pull_request.opened". */
  last(kind: string): Delivery {
    const event = this.events.findLast(({ name, payload }) => kind === name || kind === `${name}.${payload.action}`);
    if (!event) throw new Error(`There has been no ${kind} event.`);
    return event;
  }

  /** Delivers what was held, one after another, in the order that `arrange` gives. */
  async release(arrange = (held: Delivery[]): Delivery[] => held): Promise<void> {
    for (const delivery of arrange(this.held.splice(0))) await this.send(delivery);
  }

  /** Resolves when every delivery has been answered, which is not when the App has finished with it. */
  async idle(): Promise<void> {
    while (this.pending.size > 0) await Promise.all(this.pending);
  }

  /** The headers and body of a delivery. */
  sign({ id, name, payload }: Delivery): { headers: Record<string, string>; body: string } {
    const body = JSON.stringify(payload);
    const headers = {
      "content-type": "application/json",
      "x-github-delivery": id,
      "x-github-event": name,
      "x-hub-signature-256": `sha256=${createHmac("sha256", this.secret).update(body).digest("hex")}`,
    };
    return { headers, body };
  }

  send(delivery: Delivery): Promise<number> {
    const url = typeof this.url === "function" ? this.url(delivery) : this.url;
    if (!url) throw new Error("Set webhooks.url first.");
    const { headers, body } = this.sign(delivery);
    // With a timeout, Node drops an idle socket before the receiver's keep-alive hint runs out.
    const agent = (this.agent ??= new Agent({ keepAlive: true, maxSockets: 128, timeout: 10_000 }));
    const answered = new Promise<number>((resolve) => {
      const sent = request(url, { method: "POST", headers, agent }, (response) => {
        resolve(response.resume().statusCode ?? 0);
      });
      sent.on("timeout", () => sent.destroy()).on("error", () => resolve(0));
      sent.end(body);
    }).then((status) => {
      this.pending.delete(answered);
      return (delivery.status = status);
    });
    this.pending.add(answered);
    return answered;
  }

  close(): void {
    this.url = undefined;
    this.agent?.destroy();
  }
}
