import type { Merger } from "../../../platform/merger.ts";
import type { Connection } from "../api/connection.ts";

export function createMerger(connection: Connection): Merger {
  return connection;
}
