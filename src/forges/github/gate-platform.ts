import type { GatePlatform } from "../../platform/platform.ts";
import type { Connection } from "./api/connection.ts";
import type { ForgeOptions } from "./facts/forge.ts";
import { createRecords } from "./merges/records.ts";
import type { Self } from "./nodes/results-node.ts";
import { githubPlatform } from "./platform.ts";
import { createPublisher } from "./results/publish.ts";
import type { Posts } from "./results/result-names.ts";

/** One GitHub repository, for a host that posts the gate's answers as `self`. */
export function gatePlatform(
  connection: Connection,
  options: ForgeOptions & { self: Self; posts: Posts },
): GatePlatform {
  return {
    ...githubPlatform(connection, options),
    publisher: createPublisher(connection, options.posts),
    records: createRecords(connection, options),
  };
}
