import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Answer, Route } from "./http-server.ts";
import type { Services } from "./services.ts";
import { within } from "./waits.ts";

/** The other metrics wait no longer for a Redis that is away or paused. */
const QUEUE_SIZE_MS = 1000;

export interface Metrics {
  webhooks: Counter<"status">;
  jobs: Counter<"kind" | "result">;
  decisions: Counter<"state" | "result">;
  decisionSeconds: Histogram;
  countRequest(forge: string, status: number): void;
  route(services: Services): Route;
}

/** They are served only for `token`. No label names a repository or an account. */
export function createMetrics(token: string): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `ordergate_${name}`,
    help,
    registers: [registry],
  });
  const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Counter<Label> =>
    new Counter({ ...named(`${name}_total`, help), labelNames });
  const queued = new Gauge(named("queue_size", "Jobs that are waiting, backing off or running"));
  const keyRefused = new Gauge({
    ...named("key_refused", "1 while a forge refuses the gate's own key or token"),
    labelNames: ["forge"],
  });
  const requests: Record<string, Counter<"status">> = {};
  collectDefaultMetrics({ register: registry });
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");

  async function serve({ headers }: IncomingMessage, { apps, queue }: Services): Promise<Answer> {
    const given = /^bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    if (!timingSafeEqual(digest(given), digest(token)))
      return [401, "Send ORDERGATE_METRICS_TOKEN as a bearer token.\n", { "www-authenticate": "Bearer" }];
    queued.set(await within(QUEUE_SIZE_MS, queue.size(), NaN));
    for (const app of apps) keyRefused.set({ forge: app.name }, Number(app.refusesKey()));
    return [200, await registry.metrics(), { "content-type": registry.contentType }];
  }

  return {
    webhooks: counter("webhooks", "Deliveries, by the status of the answer", "status"),
    jobs: counter("jobs", "Runs of jobs, by how they ended", "kind", "result"),
    decisions: counter("decisions", "Evaluations, by their answer and whether it was written", "state", "result"),
    decisionSeconds: new Histogram({
      ...named("decision_seconds", "Time from an evaluation's first read to the end of its write"),
      buckets: [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
    }),
    countRequest(forge, status) {
      requests[forge] ??= counter(`${forge}_requests`, "Requests to the forge, by status; 0 is no answer", "status");
      requests[forge].inc({ status });
    },
    route: (services) => ({ method: "GET", path: "/metrics", handle: (request) => serve(request, services) }),
  };
}
