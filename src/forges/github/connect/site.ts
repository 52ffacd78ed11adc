import { Failure } from "../../../model/failure.ts";
import type { Site } from "../../../platform/site.ts";
import type { RemoteUrl } from "../../git/remote.ts";
import { badgeLinks } from "../badge-links.ts";
import { GITHUB } from "../conventions.ts";
import { chooseHost, hostAt, isLoopback, type Host } from "./choose-host.ts";

/** The GitHub that `server` or the environment names. GITHUB_API_URL overrules a remote, but must agree with a link. */
export function githubSite(server: RemoteUrl["server"], namedBy: "link" | "remote"): Site {
  function host(): Host {
    const chosen = chooseHost(server);
    const linked = namedBy === "link" && server && hostAt(server).name;
    // An address on this machine is a tunnel or a stand-in, and may lead to any host.
    if (!linked || linked === chosen.name || isLoopback(chosen.apiUrl)) return chosen;
    throw new Failure(
      `The URL is on ${linked}, but GITHUB_API_URL is on ${chosen.name}.`,
      "unset GITHUB_API_URL, or write owner/repo without a host.",
    );
  }
  return {
    conventions: GITHUB,
    subPath: [],
    pullSegment: "pull",
    async open({ owner, name }, options) {
      const chosen = host();
      const { createOctokit, findToken } = await import("./client.ts");
      const [{ githubPlatform }, token] = await Promise.all([import("../platform.ts"), findToken(chosen)]);
      return githubPlatform({ owner, name, octokit: createOctokit(chosen.apiUrl, token) }, options);
    },
    installer: async () => (await import("../install/installer.ts")).githubInstaller(host()),
    badgeLinks: (subject, check) => badgeLinks(host(), subject, check),
  };
}
