import { LRUCache } from "lru-cache";
import type { Allowance } from "./budget.ts";
import type { Connection } from "./connection.ts";
import { statusOf } from "./status-of.ts";
import { MAX_INSTALLATIONS } from "./tally.ts";

export type Client = Connection["octokit"];

/** Tokens last an hour. The margin is for work that is under way. */
const TOKEN_LIFE_MS = 50 * 60_000;
/** A new token can be refused for a few seconds, and another would be too. */
const TOKEN_SETTLES_MS = 5000;

export interface InstallationClients {
  /** A client that spends from `allowance`, or `gone` when the App is uninstalled or suspended there. */
  connect(installation: number, allowance: Allowance): Promise<Client | "gone">;
  /** Drops a token that may be revoked, or lack a permission that has been granted since. */
  distrust(installation: number): void;
}

/** `app` is authenticated as the App itself. */
export function installationClients(app: Client): InstallationClients {
  const tokens = new LRUCache<number, string, Allowance>({
    max: MAX_INSTALLATIONS,
    ttl: TOKEN_LIFE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(installation, _old, { context }) {
      const { data } = await app.request("POST /app/installations/{installation_id}/access_tokens", {
        installation_id: installation,
        request: { fetch: context.freeFetch },
      });
      return data.token;
    },
  });

  return {
    async connect(installation, allowance) {
      try {
        const token = await tokens.forceFetch(installation, { context: allowance });
        // Without the hook no plugin takes part, so nothing spaces a call or sends a write a second time.
        const defaults = {
          headers: { authorization: `token ${token}` },
          request: { fetch: allowance.fetch, hook: null },
        };
        return { request: app.request.defaults(defaults), graphql: app.graphql.defaults(defaults) };
      } catch (error) {
        const status = statusOf(error);
        if (status === 404 || (status === 403 && /suspended/i.test(String(error)))) return "gone";
        throw error;
      }
    },
    distrust(installation) {
      if (tokens.has(installation) && TOKEN_LIFE_MS - tokens.getRemainingTTL(installation) > TOKEN_SETTLES_MS) {
        tokens.delete(installation);
      }
    },
  };
}
