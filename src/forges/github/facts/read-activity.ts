import type { Login, Time } from "../../../model/facts.ts";
import type { Move } from "../../../model/question.ts";
import type { Connection } from "../api/connection.ts";
import { unlessHidden } from "../api/rest.ts";
import { loginOf } from "../graphql/account.ts";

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
