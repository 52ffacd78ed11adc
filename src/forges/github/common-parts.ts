import type { GatePlatform, Platform } from "../../platform/platform.ts";
import type { Connection } from "./api/connection.ts";
import { GITHUB } from "./conventions.ts";
import { createForge, type ForgeOptions } from "./facts/forge.ts";
import { createMerger } from "./merges/merger.ts";
import { createReviews } from "./reviews.ts";

/** What the commands' platform and the gate's share. It stands apart so that the Action's bundle holds no installer. */
export function commonParts(
  connection: Connection,
  options: ForgeOptions,
): Pick<Platform, keyof Platform & keyof GatePlatform> {
  return {
    repository: { owner: connection.owner, name: connection.name },
    conventions: GITHUB,
    facts: createForge(connection, options),
    reviews: createReviews(connection),
    merger: createMerger(connection),
  };
}
