import * as engine from "../../../engine/merge/record-merge.ts";
import type { Merge, PostedState } from "../../../model/merge.ts";
import type { RecordOptions } from "../../../platform/records.ts";
import type { Connection } from "../api/connection.ts";
import type { Host } from "../graphql/merged-pull.ts";
import { createRecords } from "./records.ts";

export { RECENT_MERGES_POINTS } from "./records.ts";

type Options = RecordOptions & { host: Required<Host> };
export type Recorded = { result: engine.Recorded["result"]; merge?: Merge & { standing: PostedState } };

export async function recordMerge(connection: Connection, number: number, options: Options): Promise<Recorded> {
  const done = await engine.recordMerge({ records: createRecords(connection, options.host) }, number, options);
  return { result: done.result, merge: done.merge && { ...done.merge, standing: done.state } };
}

export function unrecordedMerges(connection: Connection, { host }: Options): Promise<Merge[]> {
  return engine.unrecordedMerges({ records: createRecords(connection, host) });
}
