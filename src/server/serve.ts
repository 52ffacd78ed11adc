import { once } from "node:events";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openApps } from "../forges/pick-platform.ts";
import { logToStream } from "./create-log.ts";
import { readSettings } from "./settings.ts";
import { startServer } from "./start-server.ts";

/** Within the 30 s that Kubernetes and compose.yml allow. */
const DRAIN_MS = 25_000;
/** How long the last lines of the log wait for their reader. */
const FLUSH_MS = 1000;

/** Runs the server that the environment and `./.env` describe, until a signal has stopped it. */
export async function serve(): Promise<void> {
  // A Python environment, or a bind mount of a missing file, is a folder of that name.
  if (statSync(".env", { throwIfNoEntry: false })?.isFile()) process.loadEnvFile();
  const settings = readSettings(process.env);
  const log = logToStream(settings.logLevel, process.stdout);
  // Each listener hears one signal, so a second one ends the process at once.
  const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  const server = await startServer(settings, { openApps, log }).catch((error: unknown) => {
    // Connections that were opened meanwhile would keep the process alive.
    setTimeout(() => process.exit(), 100).unref();
    throw error;
  });

  await signalled;
  log.info("stopping");
  await server.stop(sleep(DRAIN_MS));
  log.info("stopped");
  await Promise.race([new Promise((resolve) => process.stdout.write("", resolve)), sleep(FLUSH_MS)]);
}
