import { setTimeout as sleep } from "node:timers/promises";
import { githubApp } from "../../src/forges/github/app/github-app.ts";
import { createLog } from "../../src/server/create-log.ts";
import { readSettings } from "../../src/server/settings.ts";
import { startServer } from "../../src/server/start-server.ts";
import { freePort } from "../../stand-in/free-port.ts";
import { METRICS_TOKEN, watchServer, type LogLine } from "../../stand-in/serve-process.ts";
import type { StandIn } from "../../stand-in/stand-in.ts";

/** The clock moves on by this much whenever every job is waiting. */
const STEP_MS = 65_000;
const POLL_MS = 5;
/** Turns in the full pass follow from the clock, so counts repeat only from a fixed time. */
const START = Date.parse("2026-06-01T00:00:00Z");

export interface ClockedApp {
  lines: LogLine[];
  /** Resolves when the queue is empty. */
  settle(): Promise<void>;
  /** Moves the clock to the next sweep, and resolves when all is done that the limits allow at that time. */
  nextSweep(): Promise<void>;
  /** Starts a server that remembers nothing in place of this one. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * The server from source, with its default settings, on a clock that stands still while there is work to do. A job that
 * waits looks at the clock again every `lookMs` of real time.
 */
export async function startClockedApp(github: StandIn, lookMs: number): Promise<ClockedApp> {
  const { now: realNow } = Date;
  let now = START;
  Date.now = () => now;
  const PORT = String(await freePort());
  const lines: LogLine[] = [];
  const watched = watchServer(github, `http://127.0.0.1:${PORT}`, lines);
  const given = { ...github.appEnv(), HOST: "127.0.0.1", PORT, ORDERGATE_METRICS_TOKEN: METRICS_TOKEN };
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
      pace: (ms) => (ms === sweepMs ? ms : Math.min(ms, lookMs)),
    }).finally(() => Object.assign(globalThis, { setInterval: realInterval }));
  }

  /** Resolves to true when the queue is empty, and to false when every job is waiting. */
  async function rest(): Promise<boolean> {
    const { requests } = github.log;
    for (let [quiet, seen] = [0, -1]; quiet * POLL_MS < 2 * lookMs; await sleep(POLL_MS)) {
      await github.webhooks.idle();
      if ((await watched.metric("ordergate_queue_size")) === 0) return true;
      quiet = seen === requests.length && requests.every(({ endedAt }) => endedAt) ? quiet + 1 : 0;
      seen = requests.length;
    }
    return false;
  }

  async function settle(): Promise<void> {
    while (!(await rest())) now += STEP_MS;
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
      await rest();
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
