import { Failure } from "../model/failure.ts";
import type { AppTools, Environment, ForgeApp } from "../platform/app.ts";
import type { Site } from "../platform/site.ts";
import { resolveSshAlias, type RemoteUrl } from "./git/remote.ts";
import { giteaSite } from "./gitea/site.ts";
import { hostAt } from "./github/connect/choose-host.ts";
import { githubSite } from "./github/connect/site.ts";

export { BADGE_CHECKS } from "./github/badge-links.ts";
export { GITHUB } from "./github/conventions.ts";

type Server = RemoteUrl["server"];

/** The site of a link's server. With none it is the one that the environment selects. */
export function siteAt(server?: Server, namedBy: "link" | "remote" = "link"): Site {
  const { env } = process;
  const gitea = giteaSite(env, server);
  if (gitea) return gitea;
  const github = githubSite(server, namedBy);
  if (!env.GITEA_TOKEN?.trim() || env.GITEA_URL?.trim()) return github;
  // Other tools read GITEA_TOKEN too, so by itself it selects nothing. It is the likely cause when GitHub can't be opened.
  const explain = (error: unknown): never => {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(`${error.message} GITEA_TOKEN is set, but selects no server without GITEA_URL.`, error.next);
  };
  return { ...github, open: (...request) => github.open(...request).catch(explain) };
}

/** The site of a clone's remote, whose host may be an alias in the user's SSH settings. */
export async function siteOfRemote(server: Server): Promise<Site> {
  const isKnown = !server?.protocol.includes("ssh") || hostAt(server).trusted || giteaSite(process.env, server);
  if (!server || isKnown) return siteAt(server, "remote");
  return siteAt({ ...server, hostname: await resolveSshAlias(server.hostname) }, "remote");
}

/** The gate on each forge that the server has settings for. */
export async function openApps(env: Environment, tools: AppTools): Promise<ForgeApp[]> {
  const onGitea = Boolean(env.GITEA_URL ?? env.GITEA_TOKEN);
  const apps = [];
  if (env.APP_ID || !onGitea) apps.push(await (await import("./github/app/github-app.ts")).githubApp(env, tools));
  if (onGitea) apps.push((await import("./gitea/app/gitea-app.ts")).giteaApp(env, tools));
  return apps;
}
