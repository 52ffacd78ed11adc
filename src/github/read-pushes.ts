import type { Push } from "../audit/archive.ts";
import type { Time } from "../gate/facts.ts";
import type { Connection } from "./connection.ts";
import { unlessHidden } from "./unless-hidden.ts";

/** Asked for one by one, since the merges between them would cost a call for every hundred. */
const TYPES = ["push", "force_push", "branch_creation"] as const;

async function readType(
  { octokit, owner, name: repo }: Connection,
  filter: { ref: string; activity_type: (typeof TYPES)[number] },
  since: Time,
): Promise<Push[] | undefined> {
  const pushes: Push[] = [];
  for (let cursor: string | undefined; ;) {
    const parameters = { owner, repo, ...filter, per_page: 100, after: cursor };
    const reply = await unlessHidden(octokit.request("GET /repos/{owner}/{repo}/activity", parameters), [403, 404]);
    if (!reply) return undefined;
    for (const { timestamp, actor, before, after, activity_type: type } of reply.data) {
      const from = type === "branch_creation" ? undefined : before;
      pushes.push({ at: Date.parse(timestamp), by: actor?.login, before: from, after, forced: type === "force_push" });
    }
    cursor = /[?&]after=([^&>]+)[^>]*>; rel="next"/.exec(reply.headers.link ?? "")?.[1];
    if (cursor === undefined || (pushes.at(-1)?.at ?? since) < since) return pushes;
    cursor = decodeURIComponent(cursor);
  }
}

/** A branch's pushes, from the repository's activity log, which GitHub stamps itself. */
export async function readPushes(
  connection: Connection,
  branch: string,
  since = -Infinity,
): Promise<Push[] | undefined> {
  const ref = `refs/heads/${branch}`;
  const lists = await Promise.all(TYPES.map((type) => readType(connection, { ref, activity_type: type }, since)));
  return lists.every((list) => list !== undefined) ? lists.flat().sort((one, other) => other.at - one.at) : undefined;
}
