import { Octokit } from "@octokit/rest";
import manifest from "../../../../package.json" with { type: "json" };
import { withHttp } from "../api/client.ts";

const TIMEOUT_MS = 30_000;

/** A command's client. It gives up on a silent server, goes through the user's proxy, and logs nothing. */
export function createOctokit(apiUrl: string, token?: string): Promise<Octokit> {
  const silent = (): void => undefined;
  const log = { debug: silent, info: silent, warn: silent, error: silent };
  const octokit = new Octokit({ auth: token, baseUrl: apiUrl, userAgent: `ordergate/${manifest.version}`, log });
  return Promise.resolve(withHttp(octokit, { timeoutMs: TIMEOUT_MS }));
}
