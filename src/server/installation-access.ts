import { createForgeCache } from "../forges/github/facts/forge-cache.ts";
import { createForge } from "../forges/github/facts/forge.ts";
import type { Budget } from "../forges/github/installations/budget.ts";
import {
  installationClients,
  type Client,
  type InstallationClients,
} from "../forges/github/installations/installation-clients.ts";
import type { Share } from "../forges/github/installations/shares.ts";
import type { Host } from "../forges/github/graphql/merged-pull.ts";
import type { Access } from "./jobs/job-context.ts";

/** The one way to an installation's API, for jobs and routes alike. */
export interface Installations extends Omit<InstallationClients, "connect"> {
  /** Runs `work` if the budget admits it. Otherwise `wait` is in milliseconds. It rejects when no token can be had. */
  use<T>(
    installation: number,
    share: Share | undefined,
    work: (access: Access) => Promise<T>,
  ): Promise<{ result: T } | { wait: number } | { gone: Error }>;
}

export function installationAccess(app: Client, host: Host, budget: Budget): Installations {
  const clients = installationClients(app);
  const cache = createForgeCache();
  return {
    async use(installation, share, work) {
      const allowance = await budget.admit(installation, share);
      if (typeof allowance === "number") return { wait: allowance };
      try {
        const client = await clients.connect(installation, allowance);
        if (client === "gone") return { gone: new Error("The App is uninstalled or suspended there.") };
        const open: Access["open"] = ({ owner, name }) => {
          const connection = { octokit: client, owner, name };
          return { connection, forge: createForge(connection, { ...host, cache }) };
        };
        return { result: await work({ client, allowance, open }) };
      } finally {
        allowance.release();
      }
    },
    distrust: (installation) => clients.distrust(installation),
    forget: (installation) => clients.forget(installation),
  };
}
