import { setTimeout as sleep } from "node:timers/promises";
import { githubApp } from "../../src/forges/github/app/github-app.ts";
import { createLog } from "../../src/server/create-log.ts";
import { readSettings } from "../../src/server/settings.ts";
import { startServer } from "../../src/server/start-server.ts";
import { freePort } from "../../stand-in/free-port.ts";
import { METRICS_TOKEN, watchServer, type LogLine } from "../../stand-in/serve-process.ts";
import type { StandIn } from "../../stand-in/stand-in.ts";

/** A job that waits looks at the clock again this often. */
const LOOK_MS = 100;
/** The clock moves on by this much whenever every job is waiting. */
const STEP_MS = 10_000;

export interface ClockedApp {
  lines: LogLine[];
  /** Resolves when the queue is empty. */
  settle(): Promise<void>;
  /** Moves the clock to the next sweep, and resolves when that is done. */
  nextSweep(): Promise<void>;
  /** Starts a server that remembers nothing in place of this one. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** The server from source, with its default settings, on a clock that stands still while there is work to do. */
export async function startClockedApp(github: StandIn, env: Record<string, string> = {}): Promise<ClockedApp> {
  const { now: realNow } = Date;
  let now = realNow();
  Date.now = () => now;
  const PORT = String(await freePort());
  const lines: LogLine[] = [];
  const watched = watchServer(github, `http://127.0.0.1:${PORT}`, lines);
  const given = { ...github.appEnv(), HOST: "127.0.0.1", PORT, ORDERGATE_METRICS_TOKEN: METRICS_TOKEN, ...env };
  const settings = readSettings(given);
  const sweepMs = 1000 * settings.sweepSeconds;
  const timer = { due: 0, ring: (): void => undefined };

  async function start(): ReturnType<typeof startServer> {
    const { setInterval: realInterval } = globalThis;
    const catchSweeps = (ring: () => void, ms: number): unknown => {
      if (ms === sweepMs) Object.assign(timer, { due: now + ms, ring });
      return realInterval(ms === sweepMs ? () => undefined : ring, ms);
    };
    Object.assign(globalThis, { setInterval: catchSweeps });
    return startServer(settings, {
      openApps: async (...parts) => [await githubApp(...parts)],
      log: createLog("info", { write: (line) => lines.push(JSON.parse(line) as LogLine) }),
      pace: (ms) => (ms === sweepMs ? ms : Math.min(ms, LOOK_MS)),
    }).finally(() => Object.assign(globalThis, { setInterval: realInterval }));
  }

  async function settle(): Promise<void> {
    for (let [quiet, requests] = [0, -1]; ; await sleep(5)) {
      await github.webhooks.idle();
      if ((await watched.metric("ordergate_queue_size")) === 0) return;
      quiet = requests === github.log.requests.length ? quiet + 1 : 0;
      requests = github.log.requests.length;
      if (quiet > 0 && quiet % 20 === 0) now += STEP_MS;
    }
  }

  let server = await start();
  github.webhooks.url = watched.webhookUrl;
  await settle();
  return {
    lines,
    settle,
    async nextSweep() {
      now = Math.max(now, timer.due);
      timer.due += sweepMs * (1 + Math.floor((now - timer.due) / sweepMs));
      timer.ring();
      await settle();
    },
    async restart() {
      await server.stop();
      server = await start();
      // A connection that was kept alive to the old server fails once.
      await watched.metric("").catch(() => undefined);
      await settle();
    },
    async stop() {
      await server.stop();
      Date.now = realNow;
    },
  };
}
