import { Probot, ProbotOctokit } from "probot";
import manifest from "../../package.json" with { type: "json" };
import { jsonReplies } from "../forges/github/api/json-replies.ts";
import type { Fetch } from "../forges/github/api/pooled-fetch.ts";
import type { Log } from "./create-log.ts";
import type { Settings } from "./settings.ts";

/** Probot would build a client for each listener of each event. Ours only queue jobs, so they share one with no token. */
function oneClientForEvents({ auth }: Pick<ProbotOctokit, "auth">): Pick<ProbotOctokit, "auth"> {
  const unused = Promise.resolve(new ProbotOctokit({ throttle: { enabled: false } }));
  return { auth: (options) => ((options as { type: string }).type === "event-octokit" ? unused : auth(options)) };
}

/** The budget stands in for Probot's throttle, which allows one call a second, and the queue for its retries, which replay writes. */
export function createProbot(settings: Settings, log: Log, fetch: Fetch): Promise<Probot> {
  // Only the function form of `defaults` overrides what Probot sets.
  const Octokit = ProbotOctokit.plugin(oneClientForEvents).defaults((options: object) => ({
    ...options,
    throttle: { enabled: false },
    retry: { enabled: false },
    userAgent: `ordergate/${manifest.version}`,
  }));
  const { appId, privateKey, webhookSecret: secret, webhookPath, apiUrl: baseUrl } = settings;
  return new Probot({
    appId,
    privateKey,
    secret,
    webhookPath,
    baseUrl,
    log,
    Octokit,
    request: jsonReplies(fetch),
  }).ready();
}
