import { LRUCache } from "lru-cache";
import type { Connection } from "../api/connection.ts";
import { jsonReplies } from "../api/json-replies.ts";
import { statusOf } from "../api/status-of.ts";
import type { Allowance } from "./budget.ts";
import type { Fetch, Reply } from "../api/pooled-fetch.ts";
import { MAX_INSTALLATIONS } from "./tally.ts";

export type Client = Connection["octokit"];

/** Tokens last an hour. The margin is for work that is under way. */
const TOKEN_LIFE_MS = 50 * 60_000;
/** A new token can be refused for a few seconds, and another would be too. */
const TOKEN_SETTLES_MS = 5000;

export interface InstallationClients {
  /** A client that spends from `allowance`, or `gone` when the App is uninstalled or suspended there. */
  connect(installation: number, allowance: Allowance): Promise<Client | "gone">;
  /** Replaces a token that was refused, once it has had time to settle. */
  distrust(installation: number): void;
  /** Replaces a token at once, since the installation's permissions or repositories have changed. */
  forget(installation: number): void;
}

/** `app` is authenticated as the App itself. */
export function installationClients(app: Client): InstallationClients {
  const tokens = new LRUCache<number, { token: string; issuedAt: number }, Allowance>({
    max: MAX_INSTALLATIONS,
    ttl: TOKEN_LIFE_MS,
    ignoreFetchAbort: true,
    async fetchMethod(installation, _old, { context }) {
      const { data } = await app.request("POST /app/installations/{installation_id}/access_tokens", {
        installation_id: installation,
        request: jsonReplies(context.freeFetch),
      });
      return { token: data.token, issuedAt: Date.now() };
    },
  });

  function distrust(installation: number): void {
    const held = tokens.peek(installation);
    if (held) tokens.set(installation, held, { ttl: Math.max(1, held.issuedAt + TOKEN_SETTLES_MS - Date.now()) });
  }

  function clientFor(installation: number, token: string, allowance: Allowance): Client {
    const fetch = async (...[url, init]: Parameters<Fetch>): Promise<Reply> => {
      const reply = await allowance.fetch(url, init);
      if (reply.status === 401) distrust(installation);
      return reply;
    };
    // Without the hook no plugin takes part, so nothing spaces a call or sends a write a second time.
    const defaults = {
      headers: { authorization: `token ${token}` },
      request: { ...jsonReplies(fetch), hook: null },
    };
    return { request: app.request.defaults(defaults), graphql: app.graphql.defaults(defaults) };
  }

  return {
    async connect(installation, allowance) {
      try {
        const { token } = await tokens.forceFetch(installation, { context: allowance });
        return clientFor(installation, token, allowance);
      } catch (error) {
        const status = statusOf(error);
        if (status === 404 || (status === 403 && /suspended/i.test(String(error)))) return "gone";
        throw error;
      }
    },
    distrust,
    forget: (installation) => void tokens.delete(installation),
  };
}
