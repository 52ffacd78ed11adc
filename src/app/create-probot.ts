import { Probot, ProbotOctokit } from "probot";
import manifest from "../../package.json" with { type: "json" };
import type { Fetch } from "../github/installations/pooled-fetch.ts";
import type { Log } from "./create-log.ts";
import type { Settings } from "./settings.ts";

/** The budget stands in for Probot's throttle, which allows one call a second, and the queue for its retries, which replay writes. */
export function createProbot(settings: Settings, log: Log, fetch: Fetch): Promise<Probot> {
  // Only the function form of `defaults` overrides what Probot sets.
  const Octokit = ProbotOctokit.defaults((options: object) => ({
    ...options,
    throttle: { enabled: false },
    retry: { enabled: false },
    userAgent: `ordergate/${manifest.version}`,
  }));
  const { appId, privateKey, webhookSecret: secret, webhookPath, apiUrl: baseUrl } = settings;
  return new Probot({ appId, privateKey, secret, webhookPath, baseUrl, log, Octokit, request: { fetch } }).ready();
}
