import type * as core from "@actions/core";
import type { context } from "@actions/github";
import type { Host } from "../engine/reconcile/retry.ts";
import type { Meter } from "../forges/github/api/meter.ts";
import type { Posts } from "../forges/github/results/result-names.ts";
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
  posts: Posts;
}

/** The default of `app-token` in action.yml. */
const NOT_GIVEN = "none";

/** The token, and what the gate is posted as with it. */
export function readToken({ core, env }: Runner): { token: string; posts: Posts } {
  const appToken = "INPUT_APP-TOKEN" in env ? core.getInput("app-token") : NOT_GIVEN;
  if (appToken === "") {
    throw new Error(
      "The input app-token is empty, so nothing was published: a status from the job's token would not be the App's check. " +
        "Forks and Dependabot get no secrets on pull_request or pull_request_review. Run the gate on pull_request_target " +
        "or workflow_run, as the workflows from `ordergate init` do, and see that the secret exists.",
    );
  }
  if (appToken !== NOT_GIVEN) return { token: appToken, posts: "check" };

  const token = core.getInput("github-token");
  if (token === "") throw new Error("The input github-token is empty. Leave it out to use the job's token.");
  return { token, posts: "status" };
}

export function readPullNumber({ core }: Runner): number | undefined {
  const text = core.getInput("pull-request");
  if (text === "") return undefined;
  if (/^#?[1-9]\d{0,8}$/.test(text)) return Number(text.replace("#", ""));
  throw new Error("The input pull-request is not a number. Give one such as 12, or leave it empty.");
}
