import type { Push } from "../../../platform/history.ts";
import type { Time } from "../../../model/facts.ts";
import type { Connection } from "../api/connection.ts";
import { readActivity, type ActivityType } from "../facts/read-activity.ts";

/** Asked for one by one, since the merges between them would cost a call for every hundred. */
const TYPES: ActivityType[] = ["push", "force_push", "branch_creation"];

async function readType(
  connection: Connection,
  branch: string,
  since: Time,
  type: ActivityType,
): Promise<Push[] | undefined> {
  const moves = await readActivity(connection, { branch, since, type });
  return moves?.flatMap(({ after, ...move }) => (after ? [{ ...move, after, forced: type === "force_push" }] : []));
}

/** A branch's pushes, newest first. */
export async function readPushes(
  connection: Connection,
  branch: string,
  since = -Infinity,
): Promise<Push[] | undefined> {
  const lists = await Promise.all(TYPES.map((type) => readType(connection, branch, since, type)));
  return lists.every((list) => list !== undefined) ? lists.flat().sort((one, other) => other.at - one.at) : undefined;
}
