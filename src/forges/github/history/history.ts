import type { Time } from "../../../model/facts.ts";
import type { History, Push } from "../../../platform/history.ts";
import type { PlatformOptions } from "../../../platform/platform.ts";
import type { Connection } from "../api/connection.ts";
import { inBulk } from "../bulk.ts";
import { createFactSource } from "../facts/fact-source.ts";
import { readActivity } from "../facts/read-activity.ts";
import { manyPullsReader } from "../facts/read-many-pulls.ts";
import { readCommits } from "./branch-commit.ts";
import { readBefore, readMerges } from "./read-merges.ts";
import { readOverview } from "./read-overview.ts";

/** Each kind is asked for apart, since the merges between them would cost a call for every hundred. */
async function readPushes(connection: Connection, branch: string, since: Time): Promise<Push[] | undefined> {
  const lists = await Promise.all(
    (["push", "force_push", "branch_creation"] as const).map(async (type) => {
      const moves = await readActivity(connection, { branch, since, type });
      return moves?.flatMap(({ after, ...move }) => (after ? [{ ...move, after, forced: type === "force_push" }] : []));
    }),
  );
  return lists.every((list) => list !== undefined) ? lists.flat().sort((one, other) => other.at - one.at) : undefined;
}

export function createHistory(direct: Connection, waitOut?: PlatformOptions["waitOut"]): History {
  const { connection, lookUp } = inBulk(direct, waitOut);
  return {
    ...createFactSource(connection),
    overview: () => readOverview(connection),
    merges: (...request) => readMerges(connection, ...request),
    pushes: (branch, since) => readPushes(connection, branch, since),
    commits: (oid, count) => readCommits(lookUp, oid, count),
    before: (oid) => readBefore(lookUp, oid),
    pull: manyPullsReader(connection, lookUp),
  };
}
