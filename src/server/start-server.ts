import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { AppTools, Environment, ForgeApp } from "../platform/app.ts";
import { badgeSource } from "./badges/badge-source.ts";
import type { Log } from "./create-log.ts";
import { listen } from "./http-server.ts";
import { introduce } from "./introduce.ts";
import { keyOf, type Job } from "./jobs/job.ts";
import { jobRunner } from "./jobs/run-job.ts";
import { startSweeping } from "./jobs/sweep.ts";
import { createMetrics } from "./metrics.ts";
import { memoryBackend } from "./queue/memory-backend.ts";
import { QUEUE_LIMITS } from "./queue/queue.ts";
import { badgesRoute } from "./routes/badges.ts";
import { bodyReader } from "./routes/read-body.ts";
import { statusRoutes } from "./routes/status.ts";
import { webhookRoute } from "./routes/webhook.ts";
import type { Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import { watchKeys } from "./watch-keys.ts";

/** The other metrics wait no longer for a Redis that is paused. */
const METRIC_MS = 2000;

export interface ServerParts {
  /** The forges that the environment names. */
  openApps: (env: Environment, tools: AppTools) => Promise<ForgeApp[]>;
  log: Log;
  /** How long a wait of so many milliseconds really takes, between a job's tries or between sweeps. */
  pace?: (ms: number) => number;
}

export interface RunningServer {
  /** Takes no more deliveries, and resolves when the queue is drained or `timeUp` has. It logs each event that is lost. */
  stop(timeUp?: Promise<unknown>): Promise<void>;
}

/** Resolves once the server is listening. It waits for neither a forge nor Redis. */
export async function startServer(settings: Settings, parts: ServerParts): Promise<RunningServer> {
  const { openApps, log, pace = (ms) => ms } = parts;
  const { redisUrl, webhookSecret, host } = settings;
  const backend = redisUrl ? (await import("./queue/redis-backend.ts")).redisBackend(redisUrl, log) : memoryBackend();
  const metrics = createMetrics(async () =>
    backend.reachable() ? Promise.race([queue.size(), sleep(METRIC_MS, NaN, { ref: false })]) : NaN,
  );
  const stopping = new AbortController();
  const keys = watchKeys(log, metrics, stopping.signal);
  const apps = await openApps(settings.env, {
    webhookSecret,
    tally: backend.tally,
    onRequest(forge, status) {
      metrics.countRequest(forge, status);
      if (status === 401) keys.doubt(forge);
    },
  });
  for (const app of apps) keys.watch(app);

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
  const readBody = bodyReader();
  const routes = [
    ...badges.map(({ app, source }) => webhookRoute(app, source, readBody, services)),
    ...statusRoutes(services, keys.refusedBy, settings.metricsToken),
    badgesRoute(
      badges.map(({ source }) => source),
      webhookSecret,
    ),
  ];
  const server = await listen(routes, settings, log);
  const { port } = server;
  const path = apps.map(({ webhookPath }) => webhookPath).join(" ");
  log.info({ host, port, path, queue: redisUrl ? "redis" : "memory" }, "listening");
  if (settings.sweepSeconds > 0) startSweeping(services, pace(1000 * settings.sweepSeconds));

  return {
    async stop(timeUp) {
      stopping.abort();
      await server.close();
      reportLost(await queue.close(timeUp), settings, log);
      backend.close();
    },
  };
}

function reportLost(events: Job[], { sweepSeconds }: Settings, log: Log): void {
  if (events.length === 0) return;
  const remedy =
    sweepSeconds > 0 ? "The next start's sweep makes up for them." : "The sweep is off, so re-run their checks.";
  log.warn({ events: events.length }, `Stopped before some events were done. ${remedy}`);
  for (const job of events) {
    const repository = "repository" in job ? `${job.repository.owner}/${job.repository.name}` : undefined;
    const pulls = job.kind === "commit" ? job.target.pulls.map(({ number }) => number) : undefined;
    log.warn({ job: keyOf(job), repository, pulls }, "not done");
  }
}
