import type { Login, Rewrite, Time } from "../../model/facts.ts";
import type { Move } from "../../model/question.ts";
import type { Connection } from "./api/client.ts";
import { unlessHidden } from "./api/rest.ts";
import { loginOf } from "./graphql/account.ts";

type ActivityType = "push" | "force_push" | "branch_creation";

function oidOrNone(oid: string): string | undefined {
  return /^0+$/.test(oid) ? undefined : oid;
}

/**
 * A branch's moves, newest first, back to the page that reaches before `since`. GitHub stamps this log itself. It is
 * `undefined` when the token can't read it, or `maxPages` don't reach that far.
 */
export async function readActivity(
  { octokit, owner, name: repo }: Connection,
  { branch, since, type, maxPages = Infinity }: { branch: string; since: Time; type?: ActivityType; maxPages?: number },
): Promise<(Move & { by?: Login })[] | undefined> {
  const filter = { owner, repo, ref: `refs/heads/${branch}`, activity_type: type, direction: "desc" as const };
  const moves: (Move & { by?: Login })[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < maxPages; page++) {
    const request = octokit.request("GET /repos/{owner}/{repo}/activity", { ...filter, per_page: 100, after: cursor });
    const reply = await unlessHidden(request, [403, 404]);
    if (!reply) return undefined;
    for (const { timestamp, actor, before, after, activity_type: kind } of reply.data) {
      moves.push({
        at: Date.parse(timestamp),
        by: loginOf(actor && { __typename: actor.type, login: actor.login }),
        before: oidOrNone(before),
        after: oidOrNone(after),
        forced: kind === "force_push",
      });
    }
    const next = /<([^>]+)>; rel="next"/.exec(reply.headers.link ?? "")?.[1];
    if (next === undefined || (moves.at(-1)?.at ?? since) < since) return moves;
    cursor = new URL(next).searchParams.get("after") ?? undefined;
  }
  return undefined;
}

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
