import type { Environment } from "../../../platform/app.ts";
import type { Installer } from "../../../platform/installer.ts";
import type { Site } from "../../../platform/site.ts";
import type { RemoteUrl } from "../../git/remote.ts";
import { GITEA } from "../conventions.ts";
import { readGiteaServer, readGiteaUrl } from "./settings.ts";

const INSTALLER: Installer = {
  conventions: GITEA,
  serverSteps: [
    "Make an account for the gate alone. Run `ordergate serve` elsewhere, with GITEA_URL, that account's GITEA_TOKEN and a WEBHOOK_SECRET.",
  ],
  protectCommand: "ordergate protect --gate-user LOGIN --webhook-url URL",
};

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
      const [{ connectGitea }, { giteaPlatform }] = await Promise.all([
        import("../client.ts"),
        import("../platform.ts"),
      ]);
      return giteaPlatform({ ...connectGitea(settings), owner, name }, options);
    },
    installer: () => Promise.resolve(INSTALLER),
    badgeLinks: ({ owner, name, pull }) => ({
      page: `${url}/${owner}/${name}/pulls${pull ? `/${pull}` : "?state=closed"}`,
    }),
  };
}
