import type { Conventions } from "../model/conventions.ts";
import type { AppTools, Environment, ForgeApp } from "../platform/app.ts";
import type { Site } from "../platform/site.ts";
import type { RemoteUrl } from "./git/parse-remote-url.ts";
import { resolveSshAlias } from "./git/resolve-ssh-alias.ts";
import { hostAt } from "./github/connect/choose-host.ts";
import { githubSite } from "./github/connect/site.ts";

export { BADGE_CHECKS } from "./github/badge-links.ts";
export { GITHUB } from "./github/conventions.ts";

type Server = RemoteUrl["server"];

export function conventionsAt(server: Server): Conventions {
  return siteAt(server).conventions;
}

/** The site of a link's server. With none it is the one that the environment selects. */
export function siteAt(server?: Server, namedBy: "link" | "remote" = "link"): Site {
  return githubSite(server, namedBy);
}

/** The site of a clone's remote, whose host may be an alias in the user's SSH settings. */
export async function siteOfRemote(server: Server): Promise<Site> {
  if (!server?.protocol.includes("ssh") || hostAt(server).trusted) return siteAt(server, "remote");
  return siteAt({ ...server, hostname: await resolveSshAlias(server.hostname) }, "remote");
}

/** The gate on each forge that the server has settings for. */
export async function openApps(env: Environment, tools: AppTools): Promise<ForgeApp[]> {
  return [await (await import("./github/app/github-app.ts")).githubApp(env, tools)];
}
