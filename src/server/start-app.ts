import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { LRUCache } from "lru-cache";
import { createBudget } from "../forges/github/installations/budget.ts";
import { patientFetch } from "../forges/github/installations/patient-fetch.ts";
import { pooledFetch, type Fetch } from "../forges/github/api/pooled-fetch.ts";
import type { Log } from "./create-log.ts";
import { createProbot } from "./create-probot.ts";
import { listenForEvents } from "./events/listen-for-events.ts";
import { listen } from "./http-server.ts";
import { learnIdentity } from "./identity.ts";
import { installationAccess } from "./installation-access.ts";
import type { Services } from "./jobs/job-context.ts";
import { jobRunner } from "./jobs/run-job.ts";
import { createMetrics, type Metrics } from "./metrics.ts";
import { memoryBackend } from "./queue/backend.ts";
import { QUEUE_LIMITS } from "./queue/queue.ts";
import { badgesRoute } from "./routes/badges.ts";
import { healthRoutes } from "./routes/health.ts";
import { metricsRoutes } from "./routes/metrics.ts";
import { refusalsRoute } from "./routes/refusals.ts";
import { webhookRoute } from "./routes/webhook.ts";
import type { Settings } from "./settings.ts";
import { startSweeping } from "./start-sweeping.ts";

export interface RunningApp {
  /** Takes no more deliveries, and resolves when the queue is drained. */
  stop(): Promise<void>;
}

/** Resolves once the App is listening. It waits for neither GitHub nor Redis. */
export async function startApp(settings: Settings, log: Log): Promise<RunningApp> {
  const backend = settings.redisUrl
    ? (await import("./queue/redis-backend.ts")).redisBackend(settings.redisUrl, log)
    : memoryBackend();
  const metrics = createMetrics(async () => (backend.reachable() ? queue.size() : NaN));
  const send = counted(pooledFetch(), metrics);
  const probot = await createProbot(settings, log, patientFetch(send));
  const app = await probot.auth();

  const stopping = new AbortController();
  const services: Services = {
    app,
    identity: learnIdentity(app, settings, log),
    log,
    metrics,
    stopping: stopping.signal,
    sweptPushes: new LRUCache({ max: 50_000 }),
    enqueue: (job) => queue.add(job),
  };
  const installations = installationAccess(app, services.identity.host, createBudget(backend.tally, send));
  const queue = backend.openQueue(jobRunner(services, installations), QUEUE_LIMITS);
  listenForEvents(probot, services, installations);

  const routes = [
    await webhookRoute(probot, metrics),
    ...healthRoutes(() => (stopping.signal.aborted ? "stopping" : backend.reachable() ? undefined : "no Redis")),
    ...metricsRoutes(metrics.registry, settings.metricsToken),
    refusalsRoute(),
    badgesRoute(probot, services, installations, settings.webhookSecret),
  ];
  const server = await listen(routes, settings, log);
  const { port } = server.address() as AddressInfo;
  log.info(
    { host: settings.host, port, path: settings.webhookPath, queue: settings.redisUrl ? "redis" : "memory" },
    "listening",
  );
  if (settings.sweepSeconds > 0) startSweeping(services, backend, settings.sweepSeconds);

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

function counted(send: Fetch, { requests }: Metrics): Fetch {
  return async (url, init) => {
    let status = 0;
    try {
      const reply = await send(url, init);
      status = reply.status;
      return reply;
    } finally {
      requests.inc({ status });
    }
  };
}
