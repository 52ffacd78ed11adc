import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { LRUCache } from "lru-cache";
import type { AppTools, Environment, ForgeApp } from "../platform/app.ts";
import { badgeSource } from "./badges/badge-source.ts";
import type { Log } from "./create-log.ts";
import { listen } from "./http-server.ts";
import { introduce } from "./introduce.ts";
import { jobRunner } from "./jobs/run-job.ts";
import { startSweeping } from "./jobs/sweep.ts";
import { createMetrics } from "./metrics.ts";
import { memoryBackend } from "./queue/memory-backend.ts";
import { QUEUE_LIMITS } from "./queue/queue.ts";
import { badgesRoute } from "./routes/badges.ts";
import { statusRoutes } from "./routes/status.ts";
import { webhookRoute } from "./routes/webhook.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";

export interface ServerParts {
  /** The forges that the environment names. */
  openApps: (env: Environment, tools: AppTools) => Promise<ForgeApp[]>;
  log: Log;
  /** How long a wait of so many milliseconds really takes, between a job's tries or between sweeps. */
  pace?: (ms: number) => number;
}

export interface RunningServer {
  /** Takes no more deliveries, and resolves when the queue is drained. */
  stop(): Promise<void>;
}

/** Resolves once the server is listening. It waits for neither a forge nor Redis. */
export async function startServer(settings: Settings, parts: ServerParts): Promise<RunningServer> {
  const { openApps, log, pace = (ms) => ms } = parts;
  const { redisUrl, webhookSecret, host } = settings;
  const backend = redisUrl ? (await import("./queue/redis-backend.ts")).redisBackend(redisUrl, log) : memoryBackend();
  const metrics = createMetrics(async () => (backend.reachable() ? queue.size() : NaN));
  const apps = await openApps(settings.env, { webhookSecret, tally: backend.tally, onRequest: metrics.countRequest });

  const stopping = new AbortController();
  const services: Services = {
    apps: apps.map((app) => introduce(app, settings, log, stopping.signal)),
    backend,
    log,
    metrics,
    stopping: stopping.signal,
    sweptPushes: new LRUCache({ max: 50_000 }),
    enqueue: (job) => queue.add(job),
  };
  const runJob = jobRunner(services);
  const queue = backend.openQueue(async (job, holdsLock) => {
    const again = await runJob(job, holdsLock);
    return again && { ...again, delay: pace(again.delay) };
  }, QUEUE_LIMITS);

  const badges = apps.map((app) => ({ app, source: badgeSource(app, log) }));
  const routes = [
    ...badges.map(({ app, source }) => webhookRoute(app, source, services)),
    ...statusRoutes(services, settings.metricsToken),
    badgesRoute(
      badges.map(({ source }) => source),
      webhookSecret,
    ),
  ];
  const server = await listen(routes, settings, log);
  const { port } = server.address() as AddressInfo;
  const path = apps.map(({ webhookPath }) => webhookPath).join(" ");
  log.info({ host, port, path, queue: redisUrl ? "redis" : "memory" }, "listening");
  if (settings.sweepSeconds > 0) startSweeping(services, pace(1000 * settings.sweepSeconds));

  return {
    async stop() {
      stopping.abort();
      // `close` ends only the connections that are idle at that moment.
      const closer = setInterval(() => server.closeIdleConnections(), 20);
      await once(server.close(), "close");
      clearInterval(closer);
      await queue.close();
      backend.close();
    },
  };
}
