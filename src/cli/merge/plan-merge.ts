import { letsMerge, type Decision } from "../../model/decision.ts";
import { quoted } from "../../model/finding.ts";
import type { Connection } from "../../forges/github/api/connection.ts";
import { createForge } from "../../forges/github/facts/forge.ts";
import type { MergeRequest } from "../../forges/github/merges/merge-pull.ts";
import {
  readMergeRoute,
  type MergeMethod,
  type MergeRoute,
  type PullState,
} from "../../forges/github/merges/read-merge-route.ts";
import { mergeMessage } from "../../report/merge-message.ts";
import { Failure } from "../../model/failure.ts";
import { judgeOpenPull } from "../judge-reference.ts";

/** The pull request that was asked for, and those under it in its stack that would be merged with it. */
export interface Judged {
  decision: Decision;
  below: Decision[];
}

export type Plan = Judged &
  ({ stop: "held" | "moved" } | { stop?: undefined; route: MergeRoute; request: MergeRequest });

/** GitHub refuses over 100 requests at once, and an evaluation makes several. */
const JUDGED_AT_ONCE = 10;

function unmergedBelow({ stack }: MergeRoute): PullState[] {
  return stack?.below.filter(({ state }) => state !== "MERGED") ?? [];
}

/** Whether the pull requests that a merge would take are those that were judged, at the same heads and targets. */
export function standsAsJudged(route: MergeRoute, { decision, below }: Judged): boolean {
  const now = [...unmergedBelow(route), route.pull].map(({ number, head, base }) => [number, head, base]);
  const then = [...below, decision].map(({ pull: { number, head, base } }) => [number, head, base]);
  return JSON.stringify(now) === JSON.stringify(then);
}

function methodFor({ methods }: MergeRoute, wanted: MergeMethod | undefined): MergeMethod {
  const method = methods.find((allowed) => allowed === (wanted ?? allowed));
  if (method) return method;
  throw methods[0]
    ? new Failure(`The repository doesn't allow the method ${quoted(wanted ?? "")}.`, `use --${methods[0]}.`)
    : new Failure(
        "The repository allows only rebase merges, which make no commit that could hold the task.",
        "allow merge commits or squash merging in its settings.",
      );
}

/** Judges afresh all that a merge would take, and works out what to ask of GitHub. It changes nothing. */
export async function planMerge(connection: Connection, number: number, method?: MergeMethod): Promise<Plan> {
  const forge = createForge(connection);
  const judge = (pull: number): Promise<Decision> => judgeOpenPull(connection, forge, pull);
  const judged: Judged = { decision: await judge(number), below: [] };
  const { decision, below } = judged;
  if (!letsMerge(decision.state)) return { ...judged, stop: "held" };

  let route = await readMergeRoute(connection, number);
  const others = unmergedBelow(route);
  for (let start = 0; start < others.length; start += JUDGED_AT_ONCE) {
    below.push(...(await Promise.all(others.slice(start, start + JUDGED_AT_ONCE).map((pull) => judge(pull.number)))));
  }
  if (below.some(({ state }) => !letsMerge(state))) return { ...judged, stop: "held" };
  // GitHub pins only the head that is asked for, so the others are looked at once more, as late as can be.
  if (others.length > 0) route = await readMergeRoute(connection, number);
  if (!standsAsJudged(route, judged)) return { ...judged, stop: "moved" };

  const draft = [...unmergedBelow(route), route.pull].find(({ isDraft }) => isDraft);
  if (draft) throw new Failure(`Pull request #${draft.number} is a draft.`, "mark it as ready for review.");
  const commit = route.pull.isMergeQueueEnabled
    ? undefined
    : { method: methodFor(route, method), ...mergeMessage(decision) };
  return { ...judged, route, request: { head: decision.pull.head, commit } };
}
