import type { Conventions } from "../model/conventions.ts";
import type { Installer } from "../platform/installer.ts";
import type { Platform, PlatformOptions } from "../platform/platform.ts";
import type { BadgeLinks } from "../platform/records.ts";
import type { RemoteUrl } from "./git/parse-remote-url.ts";
import { BADGE_CHECKS, badgeLinks } from "./github/badge-links.ts";
import { chooseHost } from "./github/connect/choose-host.ts";
import { findToken } from "./github/connect/find-token.ts";
import { GITHUB } from "./github/conventions.ts";

export { BADGE_CHECKS, GITHUB };

/** The conventions of the forge that a clone's remote is on. It needs no token and no network. */
export function conventionsAt(_server: RemoteUrl["server"]): Conventions {
  return GITHUB;
}

/** A repository on the forge that `server` or the environment names, with the user's own token. */
export async function openPlatform(
  { owner, name, server }: { owner: string; name: string; server?: RemoteUrl["server"] },
  options: PlatformOptions = {},
): Promise<Platform> {
  const host = chooseHost(server);
  const [{ createOctokit }, { githubPlatform }, token] = await Promise.all([
    import("./github/connect/create-octokit.ts"),
    import("./github/platform.ts"),
    findToken(host),
  ]);
  return githubPlatform({ owner, name, octokit: await createOctokit(host.apiUrl, token) }, options);
}

/** What `init` and `setup` need of the forge that `server` or the environment names. It needs no token. */
export async function openInstaller(server?: RemoteUrl["server"]): Promise<Installer> {
  return (await import("./github/install/installer.ts")).githubInstaller(chooseHost(server));
}

export function badgeLinksAt(
  subject: { owner: string; name: string; server?: RemoteUrl["server"]; pull?: number },
  check: string,
): BadgeLinks {
  return badgeLinks(chooseHost(subject.server), subject, check);
}
