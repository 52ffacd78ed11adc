import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openApps } from "../forges/pick-platform.ts";
import { createLog } from "./create-log.ts";
import { readSettings } from "./settings.ts";
import { startServer } from "./start-server.ts";

/** Within the 30 s that Kubernetes and compose.yml allow. */
const DRAIN_MS = 25_000;

/** Runs the server that the environment and `./.env` describe, until a signal has stopped it. */
export async function serve(): Promise<void> {
  if (existsSync(".env")) process.loadEnvFile();
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  // Each listener hears one signal, so a second one ends the process at once.
  const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const server = await startServer(settings, { openApps, log }).catch((error: unknown) => {
    // Connections that were opened meanwhile would keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
    throw error;
  });

  await signalled;
  log.info("stopping");
  const drained = await Promise.race([server.stop().then(() => true), sleep(DRAIN_MS, false)]);
  if (drained) log.info("stopped");
  else log.warn("Stopped before the queue was drained. The next sweep does the rest.");
}
