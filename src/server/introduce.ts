import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../model/failure.ts";
import type { ForgeApp } from "../platform/app.ts";
import { backOff } from "./back-off.ts";
import type { Log } from "./create-log.ts";
import { REFUSALS_PATH } from "./routes/status.ts";
import type { ServedApp } from "./services.ts";
import type { Settings } from "./settings.ts";

/** Asks a forge what the gate lacks there, and for the server's own address. It goes on in the background until answered. */
export function introduce(app: ForgeApp, settings: Settings, log: Log, signal: AbortSignal): ServedApp {
  let { publicUrl } = settings;

  /** Resolves after the first try. */
  async function persist(what: string, read: () => Promise<void>, failures = 1): Promise<void> {
    await read().catch((error: unknown) => {
      const hint = error instanceof Failure && error.next ? ` Next: ${error.next}` : "";
      log.warn({ forge: app.name, err: error }, `Could not read ${what}, and will try again.${hint}`);
      sleep(backOff(failures), undefined, { ref: false, signal }).then(
        () => persist(what, read, failures + 1),
        () => undefined,
      );
    });
  }

  void persist("the gate's registration", async () => {
    for (const gap of await app.examine()) log.warn(gap);
  });

  const asked =
    settings.docsUrl || publicUrl
      ? undefined
      : persist("the webhook's URL", async () => {
          publicUrl = publicUrlOf(await app.readWebhookUrl?.(), app.webhookPath);
          if (!publicUrl)
            log.warn("This server's address is not known, so results have no links. Set ORDERGATE_PUBLIC_URL.");
        });

  return {
    ...app,
    async docsUrl() {
      await asked;
      return settings.docsUrl ?? (publicUrl && `${publicUrl}${REFUSALS_PATH}`);
    },
  };
}

/** A URL with another path is a relay's, which serves no page of ours. */
function publicUrlOf(webhookUrl: string | undefined, webhookPath: string): string | undefined {
  const url = URL.parse(webhookUrl ?? "");
  const path = url?.pathname.replace(/\/+$/, "") ?? "";
  const own = webhookPath.replace(/\/+$/, "");
  return url && path.endsWith(own) ? `${url.origin}${path.slice(0, path.length - own.length)}` : undefined;
}
