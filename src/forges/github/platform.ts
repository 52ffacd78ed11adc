import type { Platform, PlatformOptions } from "../../platform/platform.ts";
import type { Connection } from "./api/client.ts";
import { commonParts } from "./gate-platform.ts";
import type { ForgeOptions } from "./facts/forge.ts";
import { createHistory } from "./history/history.ts";
import { createOpenWork } from "./open-work.ts";
import { createProtection } from "./protection/protection.ts";
import { createPulls } from "./pulls.ts";

/** One GitHub repository. It makes no call until a part is used. */
export function githubPlatform(connection: Connection, options: ForgeOptions & PlatformOptions = {}): Platform {
  return {
    ...commonParts(connection, options),
    pulls: createPulls(connection),
    history: createHistory(connection, options.waitOut),
    openWork: createOpenWork(connection),
    protection: createProtection(connection),
  };
}
