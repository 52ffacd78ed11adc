import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf, Failure } from "../model/failure.ts";
import type { Ending } from "../model/return.ts";
import type { Agent, Report } from "./backend.ts";
import { processTree } from "./process-tree.ts";

const TICK_MS = 100;
const TICKS_PER_SURVEY = 10;

/** How long an agent has to end its tool and report its cost, once it is asked to stop. */
const GRACE_MS = 3000;

/** The user's tokens for a forge, and the gate's own secrets. */
const FORGE_SECRET =
  /^(?:(?:GH|GITHUB|GITEA|FORGEJO|GITLAB|ORDERGATE|ACTIONS|INPUT)_(?:.*[_-])?(?:TOKEN|PAT)|PRIVATE_KEY(?:_PATH)?|WEBHOOK_SECRET)$/i;

/** The environment without the forge's tokens, under their own names or as a part of any other variable. */
export function withoutForgeTokens(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const entries = Object.entries(env);
  const secrets = entries.flatMap(([name, value = ""]) => (FORGE_SECRET.test(name) ? value.trim() : []));
  const holdsOne = (value = ""): boolean => secrets.some((secret) => secret.length >= 20 && value.includes(secret));
  const kept = entries.filter(([name]) => !FORGE_SECRET.test(name));
  // Git fails if a setting that `GIT_CONFIG_COUNT` promises is missing, so these are emptied.
  return Object.fromEntries(kept.map(([name, value]) => [name, holdsOne(value) ? "" : value]));
}

interface Watch {
  folder: string;
  /** The agent's PATH. */
  path?: string;
  /** What is left of the ceilings. */
  capUsd: number;
  wallSeconds: number;
  /** Go on where the cap can't be enforced. */
  unmetered?: boolean;
  /** Its reason says why the run ended. */
  signal: AbortSignal;
  onProgress(spentUsd: number | undefined, seconds: number): void;
  /** A line that the agent prints for the user. */
  onLine(line: string): void;
}

export interface Outcome extends Report {
  ended: Ending;
  /** Why it failed, as a whole sentence. */
  cause?: string;
  seconds: number;
}

type Stop = Pick<Outcome, "ended" | "cause">;

/** Runs an agent until it ends or reaches a ceiling. It rejects only when the agent can't be started, and leaves no process. */
export async function supervise(agent: Agent, watch: Watch): Promise<Outcome> {
  const { capUsd, wallSeconds, signal } = watch;
  const mark = randomUUID();
  // A run inside a run keeps the outer one's mark.
  const marks = `${process.env.ORDERGATE_RUN ?? ""} ${mark}`.trim();
  const child = spawn(agent.program, agent.args ?? [], {
    cwd: watch.folder,
    env: withoutForgeTokens({ ...process.env, PATH: watch.path, ORDERGATE_RUN: marks }),
    shell: !agent.args,
    detached: process.platform !== "win32",
  });
  if (child.pid === undefined) {
    const [error] = (await once(child, "error")) as [Error];
    throw new Failure(
      `\`${agent.program}\` could not be started: ${causeOf(error)}.`,
      "install it, and put it on the PATH.",
    );
  }
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const tree = processTree(child.pid, mark);
  const [exited, closed] = [once(child, "exit"), once(child, "close")];
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const within = (ms: number, event: Promise<unknown>): Promise<unknown> =>
    Promise.race([event, sleep(ms, undefined, { ref: false })]);

  let stop: Stop | undefined;
  let report: Report = {};
  /** A meter that breaks stops the run, and the figures stay as they were last read. */
  function metering(read: () => void): void {
    try {
      read();
    } catch (error) {
      stop ??= { ended: "failed", cause: `The agent's reports could not be read: ${causeOf(error)}.` };
    }
  }
  const readMeter = (): void => metering(() => (report = agent.report()));
  child.stdin.on("error", () => undefined).end(agent.input);
  createInterface(child.stdout).on("line", (line) => {
    if (!agent.args) watch.onLine(line);
    metering(() => agent.hear(line));
  });
  createInterface(child.stderr).on("line", (line) => watch.onLine(line));

  function limitReached(): Stop | undefined {
    if (signal.aborted) return { ended: "failed", cause: String(signal.reason) };
    if (!agent.capsItself && (report.spentUsd ?? 0) >= capUsd) return { ended: "cap-usd" };
    if (report.unmetered && capUsd < Infinity && !watch.unmetered) return { ended: "failed", cause: report.unmetered };
    return elapsed() >= wallSeconds ? { ended: "wall" } : undefined;
  }

  let seconds: number;
  try {
    for (let tick = 0; isRunning(); tick++) {
      readMeter();
      watch.onProgress(report.spentUsd, elapsed());
      stop ??= limitReached();
      if (stop || tick % TICKS_PER_SURVEY === 0) tree.survey();
      if (stop) break;
      await within(TICK_MS, exited);
    }
    if (isRunning()) tree.interrupt();
    await within(GRACE_MS, exited);
  } finally {
    seconds = elapsed();
    await tree.kill();
  }
  await within(GRACE_MS, closed);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  readMeter();

  const exit = child.signalCode ? `was ended by ${child.signalCode}` : `exited with ${child.exitCode}`;
  if (report.capped || (report.spentUsd ?? 0) > capUsd) stop ??= { ended: "cap-usd" };
  if (report.error) stop ??= { ended: "failed", cause: `The agent says: ${report.error}` };
  if (child.exitCode !== 0) stop ??= { ended: "failed", cause: `The agent ${exit}.` };
  return { ...report, seconds, ended: "done", ...stop };
}
