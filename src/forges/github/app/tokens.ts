import { LRUCache } from "lru-cache";
import { kindOf } from "../../../model/forge-error.ts";
import type { Client } from "../api/client.ts";
import { MAX_INSTALLATIONS, type Budget } from "./budget.ts";

/** Tokens last an hour. The margin is for work that is under way. */
const TOKEN_LIFE_MS = 50 * 60_000;
/** A new token can be refused for a few seconds, and another would be too. */
const TOKEN_SETTLES_MS = 5000;

export interface Tokens {
  /** Absent when the App is uninstalled or suspended there. */
  get(installation: number): Promise<string | undefined>;
  /** Replaces a token that was refused, once it has had time to settle. */
  distrust(installation: number): void;
  /** Replaces a token at once, since the installation's permissions or repositories have changed. */
  forget(installation: number): void;
}

/** `app` is authenticated as the App itself. */
export function installationTokens(app: Client, budget: Pick<Budget, "free">): Tokens {
  const tokens = new LRUCache<number, { token: string; issuedAt: number; lifeMs: number }>({
    max: MAX_INSTALLATIONS,
    ignoreFetchAbort: true,
    async fetchMethod(installation_id) {
      const { data } = await app.request("POST /app/installations/{installation_id}/access_tokens", {
        installation_id,
        request: { send: budget.free(installation_id) },
      });
      return { token: data.token, issuedAt: Date.now(), lifeMs: TOKEN_LIFE_MS };
    },
  });

  return {
    async get(installation) {
      const held = tokens.peek(installation);
      if (held && Date.now() > held.issuedAt + held.lifeMs) tokens.delete(installation);
      try {
        return (await tokens.forceFetch(installation)).token;
      } catch (error) {
        const kind = kindOf(error);
        if (kind === "missing" || (kind === "forbidden" && /suspended/i.test(String(error)))) return undefined;
        throw error;
      }
    },
    distrust(installation) {
      const held = tokens.peek(installation);
      if (held) held.lifeMs = TOKEN_SETTLES_MS;
    },
    forget: (installation) => void tokens.delete(installation),
  };
}
