import type { AppTools, Environment, ForgeApp } from "../platform/app.ts";
import { badgeSource } from "./badge-source.ts";
import type { Log } from "./create-log.ts";
import { listen } from "./http-server.ts";
import { keyOf, repositoryName, type Job } from "./jobs/job.ts";
import { runJob } from "./jobs/run-job.ts";
import { startSweeping } from "./jobs/sweep.ts";
import { memoryBackend } from "./queue/memory-backend.ts";
import { QUEUE_LIMITS } from "./queue/queue.ts";
import { badgesRoute } from "./routes/badges.ts";
import { statusRoutes } from "./routes/status.ts";
import { webhookRoutes } from "./routes/webhook.ts";
import type { Services, Surroundings } from "./services.ts";
import type { Settings } from "./settings.ts";
import { watchForge } from "./watch-forge.ts";

interface ServerParts extends Partial<Pick<Surroundings, "pace">> {
  /** The forges that the environment names. */
  openApps: (env: Environment, tools: AppTools) => Promise<ForgeApp[]>;
  log: Log;
}

interface RunningServer {
  /** Takes no more deliveries, and resolves when the queue is drained or `timeUp` has. It logs each event that is lost. */
  stop(timeUp?: Promise<unknown>): Promise<void>;
}

/** Resolves once the server is listening. It waits for neither a forge nor Redis. */
export async function startServer(settings: Settings, parts: ServerParts): Promise<RunningServer> {
  const { openApps, log, pace = (ms) => ms } = parts;
  const { redisUrl, webhookSecret, metricsToken, host } = settings;
  const stopping = new AbortController();
  const surroundings = { settings, log, pace, stopping: stopping.signal };
  const backend = redisUrl ? (await import("./queue/redis-backend.ts")).redisBackend(redisUrl, log) : memoryBackend();
  const metrics = metricsToken ? (await import("./metrics.ts")).createMetrics(metricsToken) : undefined;

  function onRequest(forge: string, status: number): void {
    metrics?.countRequest(forge, status);
    if (status === 401) apps.find(({ name }) => name === forge)?.checkKey();
  }
  const opened = await openApps(settings.env, { webhookSecret, tally: backend.tally, onRequest });
  const apps = opened.map((app) => watchForge(app, surroundings));
  const unlimited = apps.filter(({ limitsRequests }) => !limitsRequests).map(({ name }) => name);
  const queue = backend.openQueue((job, holdsLock) => runJob(job, holdsLock, services), { ...QUEUE_LIMITS, unlimited });
  const services: Services = { ...surroundings, apps, backend, metrics, queue };

  const badges = badgeSource(apps, log);
  const routes = [
    ...webhookRoutes(services, badges),
    ...statusRoutes(services),
    ...(metrics ? [metrics.route(services)] : []),
    badgesRoute(badges, webhookSecret),
  ];
  const server = await listen(routes, surroundings);
  const path = apps.map(({ webhookPath }) => webhookPath).join(" ");
  log.info({ host, port: server.port, path, queue: redisUrl ? "redis" : "memory" }, "listening");
  if (settings.sweepSeconds > 0) startSweeping(services);

  return {
    async stop(timeUp) {
      stopping.abort();
      await server.close();
      reportLost(await queue.close(timeUp), surroundings);
      backend.close();
    },
  };
}

function reportLost(events: Job[], { settings, log }: Surroundings): void {
  if (events.length === 0) return;
  const remedy = settings.sweepSeconds > 0 ? "The sweep makes up for them." : "The sweep is off: re-run their checks.";
  log.warn({ events: events.length }, `Stopped before some events were done. ${remedy}`);
  for (const job of events) {
    const repository = "repository" in job ? repositoryName(job.repository) : undefined;
    const pulls = job.kind === "commit" ? job.target.pulls.map(({ number }) => number) : undefined;
    log.warn({ job: keyOf(job), repository, pulls }, "not done");
  }
}
