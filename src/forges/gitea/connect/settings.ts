import { Failure } from "../../../model/failure.ts";
import { plainUrl } from "../../../model/text.ts";
import type { Environment } from "../../../platform/app.ts";
import type { GiteaServer } from "../client.ts";

const SET_URL = "set it to the server's front page, such as https://git.example.com";

/** The server that GITEA_URL names, with its sub-path and no slash at the end. */
export function readGiteaUrl(env: Environment): string | undefined {
  const text = env.GITEA_URL?.trim();
  if (!text) return undefined;
  const url = plainUrl(text);
  if (url && !url.search && !url.hash) return url.origin + url.pathname.replace(/(\/api\/v1)?\/*$/, "");
  throw new Failure("GITEA_URL is not a plain http or https URL.", `${SET_URL}, or unset it.`);
}

/** The token is for the server that the same environment names, so it can reach no other. */
export function readGiteaServer(env: Environment): GiteaServer {
  const url = readGiteaUrl(env);
  if (!url) throw new Failure("GITEA_TOKEN is set, but GITEA_URL is not.", `${SET_URL}.`);
  const token = env.GITEA_TOKEN?.trim();
  if (!token) {
    throw new Failure(
      `GITEA_URL selects ${url}, but GITEA_TOKEN is not set.`,
      `make a token at ${url}/user/settings/applications, with write:repository, write:issue, read:user and read:organization.`,
    );
  }
  // Left to the client, a bad header's value would be quoted in the error.
  if (/[^!-~]/.test(token)) throw new Failure("GITEA_TOKEN holds characters that no token has.", "set it again.");
  return { url, token };
}
