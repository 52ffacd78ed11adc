import type { LRUCache } from "lru-cache";
import type { Time } from "../model/facts.ts";
import type { Access, ForgeApp } from "../platform/app.ts";
import type { Log } from "./create-log.ts";
import type { Job } from "./jobs/job.ts";
import type { Metrics } from "./metrics.ts";
import type { Backend } from "./queue/queue.ts";

export interface ServedApp extends ForgeApp {
  /** The page that results link to. It waits for the forge's first answer, so that the first results have links too. */
  docsUrl(): Promise<string | undefined>;
}

/** What every part of the server may use. */
export interface Services {
  apps: ServedApp[];
  backend: Backend;
  log: Log;
  metrics: Metrics;
  /** Aborted when the process is to end. */
  stopping: AbortSignal;
  /** By forge and repository: the time of the push up to which no merge lacked its record. */
  sweptPushes: LRUCache<string, Time>;
  enqueue(job: Job): Promise<void>;
}

/** What a job has once its forge has admitted it. */
export interface JobContext extends Services {
  app: ServedApp;
  access: Access;
  holdsLock: () => Promise<boolean>;
}
