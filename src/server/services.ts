import type { Time } from "../model/facts.ts";
import type { Access, ForgeApp } from "../platform/app.ts";
import type { Log } from "./create-log.ts";
import type { Metrics } from "./metrics.ts";
import type { Backend, Queue } from "./queue/queue.ts";
import type { Settings } from "./settings.ts";

export interface Surroundings {
  settings: Settings;
  log: Log;
  /** Aborted when the process is to end. */
  stopping: AbortSignal;
  /** How long a wait of so many milliseconds really takes, between tries or between sweeps. */
  pace: (ms: number) => number;
}

export interface ServedApp extends ForgeApp {
  /** The page that results link to. It waits for the forge's first answer, so that the first results have links too. */
  docsUrl(): Promise<string | undefined>;
  /** A 401 may only be for a token that has expired, so this asks the forge about the gate's own key or token. */
  checkKey(): void;
  refusesKey(): boolean;
  /** By repository: the time of the push up to which no merge lacked its record. */
  sweptPushes: Map<number, Time>;
}

/** What every part of the server may use. */
export interface Services extends Surroundings {
  apps: ServedApp[];
  backend: Backend;
  /** Absent unless they are served. */
  metrics?: Metrics;
  queue: Queue;
}

/** What a job has once its forge has admitted it. */
export interface JobContext extends Services {
  app: ServedApp;
  access: Access;
  holdsLock: () => Promise<boolean>;
}
