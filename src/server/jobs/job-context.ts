import type { LRUCache } from "lru-cache";
import type { Forge } from "../../platform/facts.ts";
import type { Time } from "../../model/facts.ts";
import type { Connection } from "../../forges/github/api/connection.ts";
import type { Allowance } from "../../forges/github/installations/budget.ts";
import type { Client } from "../../forges/github/installations/installation-clients.ts";
import type { Repository } from "../../forges/github/installations/installations.ts";
import type { Log } from "../create-log.ts";
import type { Identity } from "../identity.ts";
import type { Job } from "../job.ts";
import type { Metrics } from "../metrics.ts";

/** What every part of the App may use. */
export interface Services {
  /** Authenticated as the App itself. */
  app: Client;
  identity: Identity;
  log: Log;
  metrics: Metrics;
  /** Aborted when the process is to end. */
  stopping: AbortSignal;
  /** By repository: the time of the push up to which no merge lacked its record. */
  sweptPushes: LRUCache<number, Time>;
  enqueue(job: Job): Promise<void>;
}

/** An installation's API, for work that its budget has admitted. */
export interface Access {
  client: Client;
  allowance: Allowance;
  open(repository: Repository): { connection: Connection; forge: Forge };
}

export interface JobContext extends Services, Access {
  holdsLock(): Promise<boolean>;
}

/** A job that returns nothing is done. One that throws has failed as it is. */
export type Sequel =
  | undefined
  /** Run `job` after a back-off. */
  | { job: Job; failed: unknown }
  | { job: Job; delay: number };
