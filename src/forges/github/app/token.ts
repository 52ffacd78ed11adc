import { kindOf } from "../../../model/forge-error.ts";
import type { Send } from "../../http.ts";
import type { Client } from "../api/client.ts";

/** A token lasts an hour. The margin is for work that is under way. */
const LIFE_MS = 50 * 60_000;
/** A new token can be refused for a few seconds, and another would be too. */
const SETTLES_MS = 5000;

export interface InstallationToken {
  /** Absent when the App is uninstalled or suspended there. */
  get(): Promise<string | undefined>;
  /** Replaces a token that was refused, once it has had time to settle. */
  distrust(): void;
  /** Replaces it at once, since the installation's permissions or repositories have changed. */
  forget(): void;
}

/** `app` is authenticated as the App itself. */
export function installationToken(app: Client, installation_id: number, send: Send): InstallationToken {
  let held: { token: Promise<string | undefined>; issuedAt: number; lifeMs: number } | undefined;

  async function issue(): Promise<string | undefined> {
    try {
      const route = "POST /app/installations/{installation_id}/access_tokens";
      return (await app.request(route, { installation_id, request: { send } })).data.token;
    } catch (error) {
      held = undefined;
      const kind = kindOf(error);
      if (kind === "missing" || (kind === "forbidden" && /suspended/i.test(String(error)))) return undefined;
      throw error;
    }
  }

  return {
    get() {
      if (!held || Date.now() > held.issuedAt + held.lifeMs)
        held = { token: issue(), issuedAt: Date.now(), lifeMs: LIFE_MS };
      return held.token;
    },
    distrust() {
      if (held) held.lifeMs = SETTLES_MS;
    },
    forget: () => (held = undefined),
  };
}
