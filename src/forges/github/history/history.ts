import PQueue from "p-queue";
import type { Time } from "../../../model/facts.ts";
import type { History, Push } from "../../../platform/history.ts";
import type { Connection } from "../api/connection.ts";
import { createLookUp } from "../api/look-up.ts";
import { createFactSource } from "../facts/fact-source.ts";
import { readActivity } from "../facts/read-activity.ts";
import { readCommits } from "./branch-commit.ts";
import { mergedPullReader } from "./merged-pull.ts";
import { readBefore, readMerges } from "./read-merges.ts";
import { readOverview } from "./read-overview.ts";

const AT_ONCE = { calls: 8, largeQueries: 3 };

/** Hundreds of pull requests are judged side by side, and GitHub refuses a crowd of calls. */
function limited({ octokit, owner, name }: Connection, concurrency: number): Connection {
  const queue = new PQueue({ concurrency });
  const inTurn = <F extends (...args: never[]) => Promise<unknown>>(call: F): F =>
    ((...args) => queue.add(() => call(...args))) as F;
  return { owner, name, octokit: { request: inTurn(octokit.request), graphql: inTurn(octokit.graphql) } };
}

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

export function createHistory(unlimited: Connection): History {
  const connection = limited(unlimited, AT_ONCE.calls);
  const lookUp = createLookUp(limited(connection, AT_ONCE.largeQueries));
  return {
    ...createFactSource(connection),
    overview: () => readOverview(connection),
    merges: (...request) => readMerges(connection, ...request),
    pushes: (branch, since) => readPushes(connection, branch, since),
    commits: (oid, count) => readCommits(lookUp, oid, count),
    before: (oid) => readBefore(lookUp, oid),
    pull: mergedPullReader(connection, lookUp),
  };
}
