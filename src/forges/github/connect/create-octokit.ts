import { Octokit } from "@octokit/rest";
import manifest from "../../../../package.json" with { type: "json" };
import { jsonReplies } from "../api/json-replies.ts";
import { isLoopback } from "./choose-host.ts";

const TIMEOUT_MS = 30_000;
const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/** A client that gives up on a silent server, goes through the user's proxy, and logs nothing. */
export async function createOctokit(apiUrl: string, token?: string): Promise<Octokit> {
  const proxied = !isLoopback(apiUrl) && PROXY_VARIABLES.some((name) => process.env[name]);
  const send = proxied ? (await import("./proxied-fetch.ts")).proxiedFetch() : fetch;
  const silent = (): void => undefined;
  return new Octokit({
    auth: token,
    baseUrl: apiUrl,
    userAgent: `ordergate/${manifest.version}`,
    log: { debug: silent, info: silent, warn: silent, error: silent },
    request: {
      log: { warn: silent },
      ...jsonReplies((url, init: RequestInit) => send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) })),
    },
  });
}
