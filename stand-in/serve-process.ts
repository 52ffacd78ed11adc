import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { createInterface, type Interface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./free-port.ts";

export const METRICS_TOKEN = "stand-in-metrics-token";
const WEBHOOK_PATH = "/api/github/webhooks";

/** What a server is started against: the stand-in, or a Gitea. */
export interface Served {
  appEnv(): Record<string, string>;
  /** GitHub's unless given. */
  webhookPath?: string;
  webhooks: { url?: unknown; events: unknown[]; idle(): Promise<unknown> };
}

export interface ServeOptions {
  /** The bundle's `cli.js`. */
  cli: string;
  /** Added to the settings that point it at the stand-in. `ORDERGATE_SWEEP_SECONDS: "0"` turns the sweep off. */
  env?: Record<string, string | undefined>;
  /** For Node itself, such as `--cpu-prof`. */
  nodeOptions?: string[];
  /** False leaves `webhooks.url` alone, for a second replica. */
  deliver?: boolean;
}

export type LogLine = { level: string; msg: string } & Record<string, unknown>;

export interface ServeProcess {
  url: string;
  webhookUrl: string;
  pid: number;
  /** The reader of its log, which can be paused. */
  output: Pick<Interface, "pause" | "resume">;
  /** All that it has logged. A decision's `msg` is "decision". */
  lines: LogLine[];
  /** The sum of the samples that start so, such as `process_resident_memory_bytes` or `ordergate_jobs_total{kind="sweep"`. */
  metric(start: string): Promise<number>;
  /** Resolves when every delivery has been answered and the queue is empty, retries included. */
  idle(timeoutMs?: number): Promise<void>;
  /** Resolves to the exit code, which is null after SIGKILL. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts `ordergate serve` against a forge that is listening, and has the forge deliver to it. */
export async function startServe(forge: Served, options: ServeOptions): Promise<ServeProcess> {
  const { cli, env, nodeOptions = [], deliver = true } = options;
  const PORT = env?.PORT ?? String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  if (deliver) forge.webhooks.url = `${url}${forge.webhookPath ?? WEBHOOK_PATH}`;

  const child = spawn(process.execPath, [...nodeOptions, cli, "serve"], {
    // Away from the developer's own `.env`.
    cwd: dirname(cli),
    env: { ...forge.appEnv(), HOST: "127.0.0.1", ORDERGATE_METRICS_TOKEN: METRICS_TOKEN, ...env, PORT },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const orphaned = (): boolean => child.kill("SIGKILL");
  process.setMaxListeners(0).once("exit", orphaned);
  const closed = once(child, "close").then(([code]) => {
    process.off("exit", orphaned);
    return code as number | null;
  });
  const lines: LogLine[] = [];
  const output = createInterface(child.stdout);
  await new Promise<void>((resolve, reject) => {
    output.on("line", (text) => {
      const line = JSON.parse(text) as LogLine;
      lines.push(line);
      if (line.msg === "listening") resolve();
    });
    closed.then((code) => reject(new Error(`ordergate serve exited with ${code}.`)), reject);
  });

  const stop = (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> => {
    child.kill(signal);
    return closed;
  };
  return { ...watchServer(forge, url, lines), pid: child.pid ?? 0, output, stop };
}

/** What can be seen of a server from outside, given its address and its log. */
export function watchServer(
  forge: Served,
  url: string,
  lines: LogLine[],
): Omit<ServeProcess, "pid" | "output" | "stop"> {
  async function metric(start: string): Promise<number> {
    const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    const samples = (await response.text()).split("\n").filter((sample) => sample.startsWith(start));
    return samples.reduce((sum, sample) => sum + Number(sample.split(" ").at(-1)), 0);
  }

  return {
    url,
    webhookUrl: `${url}${forge.webhookPath ?? WEBHOOK_PATH}`,
    lines,
    metric,
    async idle(timeoutMs = 20_000) {
      const deadline = Date.now() + timeoutMs;
      // A job's own write can cause a delivery, so the queue must be empty with none on its way.
      for (let events = -1; ; await sleep(10)) {
        await forge.webhooks.idle();
        const empty = (await metric("ordergate_queue_size")) === 0;
        if (empty && events === forge.webhooks.events.length) return;
        events = empty ? forge.webhooks.events.length : -1;
        if (Date.now() > deadline)
          throw new Error(`The App is still busy: ${JSON.stringify(lines.slice(-5), null, 1)}`);
      }
    },
  };
}
