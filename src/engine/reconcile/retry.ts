import { ForgeError } from "../../model/forge-error.ts";
import type { Posted } from "../../model/target.ts";
import type { Links } from "../../platform/publisher.ts";

/** A host without a queue waits this long for a rate limit. Any longer wait is left to its next run. */
export const MAX_WAIT_MS = 60_000;

/** How one host publishes and waits. */
export interface Host extends Links {
  /** Milliseconds before each further look for what the forge doesn't show, and may never. */
  pauses: number[];
  /** Given by a host whose queue runs one try at a time for a commit, and retries a failure until it heals. */
  queue?: {
    /** Asked just before each write. */
    holdsLock(): Promise<boolean>;
  };
  /** Milliseconds for which the forge has asked to be left alone. */
  waitMs?(): number;
  /** The work follows no event, so a wait is no reason to take a pass back. */
  sweeping?: boolean;
  /** What the gate wrote on a commit in the last minute or so. Neither rejects. */
  written: { get(commit: string): Promise<Posted | undefined>; set(commit: string, posted: Posted): Promise<unknown> };
  /** Hears of a title or a record that could not be written, which never holds up the result. */
  warn(message: string): void;
}

export interface Retried {
  /** How many of the host's pauses it has used. */
  paused?: number;
}

/** What one try leaves to the next. A `failure` is for the host's queue to back off from. */
export type Next<Task> = { task: Task; delay: number } | { task: Task; failure: unknown };

/** Another try after the host's next pause, if it has one left. */
export function afterPause<Task extends Retried>(task: Task, { pauses }: Host, leastMs = 0): Next<Task> | undefined {
  const { paused = 0 } = task;
  const pause = pauses[paused];
  return pause === undefined ? undefined : { task: { ...task, paused: paused + 1 }, delay: Math.max(pause, leastMs) };
}

/** Another try where one may help. It always starts by reading, so a write is never sent again as it was. */
export function afterFailure<Task extends Retried>(task: Task, host: Host, failure: unknown): Next<Task> | undefined {
  const { kind, waitMs } =
    failure instanceof ForgeError ? failure : { kind: "unanswered", waitMs: host.waitMs?.() || undefined };
  if (kind === "lagging") return afterPause(task, host);
  if (host.queue) return { task, failure };
  const mayHelp = waitMs === undefined ? kind === "unanswered" : waitMs <= MAX_WAIT_MS;
  return mayHelp ? afterPause(task, host, waitMs) : undefined;
}

/** Runs a task to its end, for a host without a queue. It gives each try's result, the last one first. */
export async function untilDone<Task, Result extends { next?: Next<Task> }>(
  task: Task,
  tryOnce: (task: Task) => Promise<Result>,
  sleep: (ms: number) => Promise<unknown>,
): Promise<[Result, ...Result[]]> {
  const result = await tryOnce(task);
  if (!result.next || !("delay" in result.next)) return [result];
  await sleep(result.next.delay);
  return [...(await untilDone(result.next.task, tryOnce, sleep)), result];
}
