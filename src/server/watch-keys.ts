import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../model/failure.ts";
import { kindOf } from "../model/forge-error.ts";
import type { ForgeApp } from "../platform/app.ts";
import { backOff } from "./back-off.ts";
import type { Log } from "./create-log.ts";
import type { Metrics } from "./metrics.ts";

export interface KeyWatch {
  watch(app: ForgeApp): void;
  /** A request was answered with 401. That may only be a token that has expired, so the forge is asked about the key. */
  doubt(forge: string): void;
  /** The forges that refuse the gate's own key or token. */
  refusedBy: Set<string>;
}

/** Shows a revoked key in the log and the metrics, for as long as it is refused. */
export function watchKeys(log: Log, metrics: Metrics, signal: AbortSignal): KeyWatch {
  const atRest = new Map<string, ForgeApp>();
  const refusedBy = new Set<string>();

  async function examine(app: ForgeApp): Promise<void> {
    const forge = app.name;
    for (let tries = 1; !signal.aborted && (tries === 1 || refusedBy.has(forge)); tries++) {
      try {
        await app.examine();
        if (refusedBy.delete(forge)) log.info({ forge }, "The forge accepts the gate's key again.");
      } catch (error) {
        if (error instanceof Failure || kindOf(error) === "unauthenticated") {
          refusedBy.add(forge);
          log.error({ forge, err: error }, "The forge refuses the gate's key. Next: give it a new one, and restart.");
        }
      }
      metrics.keyRefused.set({ forge }, Number(refusedBy.has(forge)));
      await sleep(backOff(tries), undefined, { ref: false, signal }).catch(() => undefined);
    }
    atRest.set(forge, app);
  }

  return {
    refusedBy,
    watch(app) {
      atRest.set(app.name, app);
      metrics.keyRefused.set({ forge: app.name }, 0);
    },
    doubt(forge) {
      const app = atRest.get(forge);
      atRest.delete(forge);
      if (app) void examine(app);
    },
  };
}
