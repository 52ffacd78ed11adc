import type { GatePlatform, Platform } from "../../platform/platform.ts";
import type { Connection } from "./api/client.ts";
import { GITHUB } from "./conventions.ts";
import { createForge, readViewer, type ForgeOptions } from "./facts/forge.ts";
import { createMerger } from "./merges/merger.ts";
import { createRecords } from "./merges/records.ts";
import { createPublisher } from "./results/publish.ts";
import type { Posts } from "./results/result-names.ts";
import { createReviews } from "./pulls.ts";

/** What the commands' platform and the gate's share. The other parts stay out of the Action's bundle. */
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

/**
 * One GitHub repository, for a host that posts the gate's answers as `self`. A host that doesn't know its own runs looks
 * further for siblings and skips no write, which is always safe. The records of merges need to know, so they ask.
 */
export function gatePlatform(connection: Connection, options: ForgeOptions & { posts: Posts }): GatePlatform {
  const { self, posts } = options;
  const host = (self ? Promise.resolve(self) : readViewer(connection)).then((self) => ({ self, posts }));
  // Whatever reads a record is told of the failure.
  host.catch(() => undefined);
  return {
    ...commonParts(connection, options),
    publisher: createPublisher(connection, posts),
    records: createRecords(connection, host),
  };
}
