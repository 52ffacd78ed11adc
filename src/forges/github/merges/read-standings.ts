import { answerAt, type PostedState } from "../../../model/merge.ts";
import type { Connection } from "../api/connection.ts";
import type { Host } from "../graphql/merged-pull.ts";
import type { PullAnswer } from "../../../report/badge.ts";
import { createRecords } from "./records.ts";

export type Front = { isPrivate: boolean; newestPull: number };

export function readFront(connection: Connection): Promise<Front> {
  return createRecords(connection, { self: { slug: "" }, posts: "check" }).repository();
}

export async function readPullStanding(
  connection: Connection,
  number: number,
  host: Required<Host>,
): Promise<PullAnswer | undefined> {
  const pull = await createRecords(connection, host).pull(number);
  return pull && { ...pull, ...answerAt(pull, pull.mergedAt ?? Infinity) };
}

export async function readRecentStandings(
  connection: Connection,
  since: number,
  host: Required<Host>,
): Promise<PostedState[] | undefined> {
  return (await createRecords(connection, host).lastMerges(20, since))?.map((merge) => answerAt(merge, merge.at).state);
}
