import { setTimeout as sleep } from "node:timers/promises";
import { kindOf } from "../model/forge-error.ts";
import type { ForgeApp } from "../platform/app.ts";
import { REFUSALS_PATH } from "./routes/status.ts";
import type { ServedApp, Surroundings } from "./services.ts";
import { backOff } from "./waits.ts";

/** Asks a forge what the gate lacks there, whether it takes the gate's key, and for the server's own address. */
export function watchForge(app: ForgeApp, { settings, log, stopping, pace }: Surroundings): ServedApp {
  const { name: forge } = app;
  let { publicUrl } = settings;
  let refusesKey = false;
  let gaps: string[] = [];
  let quietUntil = 0;

  /** Resolves after the first try, and goes on in the background until the forge answers. */
  async function persist(what: string, read: () => Promise<void>, failures = 1): Promise<void> {
    await read().catch((err: unknown) => {
      log.warn({ forge, err }, `Could not read ${what}, and will try again.`);
      sleep(pace(backOff(failures)), undefined, { ref: false, signal: stopping }).then(
        () => persist(what, read, failures + 1),
        () => undefined,
      );
    });
  }

  function noteRefusal(err: unknown): never {
    if (kindOf(err) === "unauthenticated") {
      refusesKey = true;
      log.error({ forge }, "The forge refuses the gate's key. Next: check it, any APP_ID and the clock, and restart.");
    }
    throw err;
  }

  function checkKey(): void {
    if (performance.now() < quietUntil) return;
    quietUntil = Infinity;
    void persist("the gate's registration", async () => {
      const found = await app.examine().catch(noteRefusal);
      if (refusesKey) log.info({ forge }, "The forge accepts the gate's key again.");
      for (const gap of found) if (!gaps.includes(gap)) log.warn(gap);
      refusesKey = false;
      gaps = found;
      quietUntil = performance.now() + pace(backOff(1));
    });
  }

  async function readAddress(): Promise<void> {
    if (settings.docsUrl || publicUrl) return;
    publicUrl = publicUrlOf(await app.readWebhookUrl?.(), app.webhookPath);
    if (!publicUrl) log.warn("This server's address is not known, so results have no links. Set ORDERGATE_PUBLIC_URL.");
  }

  checkKey();
  const addressAsked = persist("the webhook's URL", readAddress);
  return {
    ...app,
    checkKey,
    sweptPushes: new Map(),
    refusesKey: () => refusesKey,
    docsUrl: () => addressAsked.then(() => settings.docsUrl ?? (publicUrl && `${publicUrl}${REFUSALS_PATH}`)),
  };
}

/** A URL with another path is a relay's, which serves no page of ours. */
function publicUrlOf(webhookUrl: string | undefined, webhookPath: string): string | undefined {
  const url = URL.parse(webhookUrl ?? "");
  const path = url?.pathname.replace(/\/+$/, "") ?? "";
  const own = webhookPath.replace(/\/+$/, "");
  return url && path.endsWith(own) ? `${url.origin}${path.slice(0, path.length - own.length)}` : undefined;
}
