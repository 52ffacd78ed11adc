import type { Rewrite, Time } from "../../../model/facts.ts";
import type { Move } from "../../../model/question.ts";
import type { Connection } from "../api/connection.ts";
import { readActivity } from "../facts/read-activity.ts";

const MAX_PAGES = 10;

/** A branch's moves, oldest first, from before `since`. A log that can't be read is empty, and so shows nothing. */
export async function readLog(connection: Connection, branch: string, since: Time): Promise<Move[]> {
  return (await readActivity(connection, { branch, since, maxPages: MAX_PAGES }))?.reverse() ?? [];
}

/** Where a branch stood at a time. Moves within that very second may have come before or after. */
export function tipsAt(log: Move[], at: Time): string[] {
  const last = log.findLast((move) => move.at < at);
  const tips = [last ? last.after : log[0]?.before, ...log.filter((move) => move.at === at).map(({ after }) => after)];
  return [...new Set(tips)].filter((tip) => tip !== undefined);
}

/**
 * The log up to the branch's `tip`, or `undefined` if it lags. A branch that has come back to where a lagging log ends
 * was force-pushed on the way, so the log must also have each force-push that the pull request recorded.
 */
export function upTo(log: Move[], tip: string | undefined, rewrites: Rewrite[], since: Time): Move[] | undefined {
  const moves = log.slice(0, 1 + log.findLastIndex(({ after }) => after === tip));
  const from = moves.findLast((move) => move.at < since)?.at ?? -Infinity;
  let next = moves.findIndex((move) => move.at >= from);
  for (const { after } of rewrites.filter(({ at }) => at >= from)) {
    const isIt = (move: Move): boolean => !!move.forced && (after ? move.after === after : move.after !== tip);
    next = 1 + moves.findIndex((move, index) => index >= next && isIt(move));
    if (next === 0) return undefined;
  }
  return moves.length > 0 ? moves : undefined;
}
