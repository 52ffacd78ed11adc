import { Failure } from "../../model/failure.ts";
import { plainUrl } from "../../model/text.ts";
import type { Environment } from "../../platform/app.ts";
import type { Installer } from "../../platform/installer.ts";
import type { Site } from "../../platform/site.ts";
import type { RemoteUrl } from "../git/remote.ts";
import type { GiteaServer } from "./client.ts";
import { GITEA } from "./conventions.ts";

const SET_URL = "set it to the server's front page, such as https://git.example.com";

const INSTALLER: Installer = {
  conventions: GITEA,
  serverSteps: [
    "Make an account for the gate alone. Run `ordergate serve` elsewhere, with GITEA_URL, that account's GITEA_TOKEN and a WEBHOOK_SECRET.",
  ],
  protectCommand: "ordergate protect --gate-user LOGIN --webhook-url URL",
};

/** The server that GITEA_URL names, with its sub-path and no slash at the end. */
function readGiteaUrl(env: Environment): string | undefined {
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

/** The Gitea that GITEA_URL names, unless `server` is another host. */
export function giteaSite(env: Environment, server: RemoteUrl["server"]): Site | undefined {
  const url = readGiteaUrl(env);
  if (!url) return undefined;
  const { host, hostname, pathname } = new URL(url);
  // SSH has a port of its own, and no sub-path.
  const overHttp = server?.protocol.startsWith("http");
  if (server && (overHttp ? server.host !== host : server.hostname.toLowerCase() !== hostname)) return undefined;
  return {
    conventions: GITEA,
    subPath: overHttp ? pathname.split("/").filter(Boolean) : [],
    pullSegment: "pulls",
    async open({ owner, name }, options) {
      const settings = readGiteaServer(env);
      const [{ connectGitea }, { giteaPlatform }] = await Promise.all([import("./client.ts"), import("./platform.ts")]);
      return giteaPlatform({ ...connectGitea(settings), owner, name }, options);
    },
    installer: () => Promise.resolve(INSTALLER),
    badgeLinks: ({ owner, name, pull }) => ({
      page: `${url}/${owner}/${name}/pulls${pull ? `/${pull}` : "?state=closed"}`,
    }),
  };
}
