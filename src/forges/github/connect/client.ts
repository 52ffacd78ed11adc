import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Octokit } from "@octokit/rest";
import manifest from "../../../../package.json" with { type: "json" };
import { Failure } from "../../../model/failure.ts";
import { withHttp } from "../api/client.ts";
import type { Host } from "./choose-host.ts";

const TIMEOUT_MS = 30_000;

const CLOUD = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

/** A command's client. It gives up on a silent server, goes through the user's proxy, and logs nothing. */
export function createOctokit(apiUrl: string, token?: string): Octokit {
  const silent = (): void => undefined;
  const log = { debug: silent, info: silent, warn: silent, error: silent };
  const octokit = new Octokit({ auth: token, baseUrl: apiUrl, userAgent: `ordergate/${manifest.version}`, log });
  return withHttp(octokit, { timeoutMs: TIMEOUT_MS });
}

/** A link or a remote can name any host, so a token from the environment goes only to one that the user has chosen. */
export async function findToken(host: Host): Promise<string> {
  const onServer = host.apiUrl.endsWith("/api/v3");
  const chosen = host.trusted || host.name === process.env.GH_HOST?.toLowerCase();
  const variables = [...(chosen && onServer ? ENTERPRISE : []), ...(host.trusted ? CLOUD : [])];
  for (const variable of variables) {
    const token = process.env[variable]?.trim();
    if (!token) continue;
    // Left to `fetch`, a bad header's value would be quoted in the error.
    if (/[^!-~]/.test(token)) throw new Failure(`${variable} holds characters that no token has.`, "set it again.");
    return token;
  }
  const token = await storedToken(host.name);
  if (token) return token;
  const login = `run \`gh auth login --hostname ${host.name}\``;
  const variable = host.trusted ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
  if (chosen) throw new Failure(`There is no token for ${host.name}.`, `set ${variable}, or ${login}.`);
  throw new Failure(
    `There is no token for ${host.name}. One from the environment is not sent to a host that only a link or a remote names.`,
    `if it is your GitHub server, set GITHUB_API_URL=${host.apiUrl} and GH_TOKEN, or ${login}.`,
  );
}

/** Given the variables, `gh` would hand them back for any host. */
async function storedToken(hostname: string): Promise<string | undefined> {
  const hidden = [...CLOUD, ...ENTERPRISE];
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !hidden.includes(name)));
  return promisify(execFile)("gh", ["auth", "token", `--hostname=${hostname}`], { env, timeout: TIMEOUT_MS }).then(
    ({ stdout }) => /^[!-~]+$/.exec(stdout.trim())?.[0],
    () => undefined,
  );
}
