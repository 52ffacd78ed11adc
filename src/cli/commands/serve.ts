import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createLog } from "../../server/create-log.ts";
import { readSettings } from "../../server/settings.ts";
import { EXIT } from "../exit-code.ts";
import type { Subcommand } from "../subcommand.ts";

/** Within the 30 s that Kubernetes and compose.yml allow. */
const DRAIN_MS = 25_000;

export const serve: Subcommand = {
  description:
    "Run the GitHub App. It needs APP_ID, WEBHOOK_SECRET, and PRIVATE_KEY or PRIVATE_KEY_PATH, from the environment " +
    "or ./.env, and logs JSON lines. docs/app.md lists the other settings.",
  examples: ["ordergate serve", "HOST=0.0.0.0 PORT=8080 ORDERGATE_REDIS_URL=redis://localhost:6379 ordergate serve"],
  configure: (command) => command,
  async run() {
    if (existsSync(".env")) process.loadEnvFile();
    const settings = readSettings(process.env);
    const log = createLog(settings.logLevel);
    // Each listener hears one signal, so a second one ends the process at once.
    const signalled = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
    const { startApp } = await import("../../server/start-app.ts");
    const app = await startApp(settings, log).catch((error: unknown) => {
      // Connections that were opened meanwhile would keep the process alive.
      setTimeout(() => process.exit(), 100).unref();
      throw error;
    });

    await signalled;
    log.info("stopping");
    const drained = await Promise.race([app.stop().then(() => true), sleep(DRAIN_MS, false)]);
    if (drained) log.info("stopped");
    else log.warn("Stopped before the queue was drained. The next sweep does the rest.");
    process.exit(EXIT.passed);
  },
};
