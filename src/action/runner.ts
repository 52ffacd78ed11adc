import type * as core from "@actions/core";
import type { context } from "@actions/github";
import type { Host } from "../engine/reconcile/retry.ts";
import type { Meter } from "../forges/github/api/meter.ts";
import type { GatePlatform } from "../platform/platform.ts";

/** What the Action has of the runner that it runs on. */
export interface Runner {
  core: Pick<typeof core, "getInput" | "info" | "notice" | "warning" | "setFailed" | "setOutput" | "summary">;
  context: Pick<typeof context, "eventName" | "payload" | "repo" | "runId" | "apiUrl" | "serverUrl">;
  env: Record<string, string | undefined>;
  /** The runner's proxy for an address, or "". */
  proxyFor: (url: string) => string;
  sleep: (ms: number) => Promise<unknown>;
}

/** One run, once its inputs are read. */
export interface Run extends Runner {
  platform: GatePlatform;
  host: Host;
  meter: Meter;
}
