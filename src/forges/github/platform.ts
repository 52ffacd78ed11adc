import type { Platform, PlatformOptions } from "../../platform/platform.ts";
import type { Connection } from "./api/connection.ts";
import { GITHUB } from "./conventions.ts";
import { createForge, type ForgeOptions } from "./facts/forge.ts";
import { createHistory } from "./history/history.ts";
import { createMerger } from "./merges/merger.ts";
import { createOpenWork } from "./open-work.ts";
import { createProtection } from "./protection/protection.ts";
import { createPulls } from "./pulls.ts";
import { createReviews } from "./reviews.ts";

/** One GitHub repository. It makes no call until a part is used. */
export function githubPlatform(connection: Connection, options: ForgeOptions & PlatformOptions = {}): Platform {
  const { owner, name } = connection;
  return {
    repository: { owner, name },
    conventions: GITHUB,
    facts: createForge(connection, options),
    reviews: createReviews(connection),
    pulls: createPulls(connection),
    merger: createMerger(connection),
    history: createHistory(connection, options.waitOut),
    openWork: createOpenWork(connection),
    protection: createProtection(connection),
  };
}
