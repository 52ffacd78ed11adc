import PQueue from "p-queue";
import { letsMerge, type Decision } from "../../model/decision.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import type { MergeMethod, MergeRequest, MergeRoute, PullState } from "../../platform/merger.ts";
import type { Platform } from "../../platform/platform.ts";
import { mergeMessage } from "../../report/merge-message.ts";
import { judgeOpenPull } from "../judge-open-pull.ts";

/** The pull request that was asked for, and those under it in its stack that would be merged with it. */
export interface Judged {
  decision: Decision;
  below: Decision[];
}

export type Plan = Judged &
  ({ stop: "held" | "moved" } | { stop?: undefined; route: MergeRoute; request: MergeRequest });

/** A forge refuses a crowd of requests, and an evaluation makes several. */
const JUDGED_AT_ONCE = 10;

function unmergedBelow({ stack }: MergeRoute): PullState[] {
  return stack?.below.filter(({ state }) => state !== "merged") ?? [];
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

/** Judges afresh all that a merge would take, and works out what to ask of the forge. It changes nothing. */
export async function planMerge(platform: Platform, number: number, method?: MergeMethod): Promise<Plan> {
  const judged: Judged = { decision: await judgeOpenPull(platform, number), below: [] };
  const { decision, below } = judged;
  if (!letsMerge(decision.state)) return { ...judged, stop: "held" };

  let route = await platform.merger.route(number);
  const others = unmergedBelow(route);
  const queue = new PQueue({ concurrency: JUDGED_AT_ONCE });
  below.push(...(await queue.addAll(others.map((pull) => () => judgeOpenPull(platform, pull.number)))));
  if (below.some(({ state }) => !letsMerge(state))) return { ...judged, stop: "held" };
  // Only the head that is asked for is pinned, so the others are looked at once more, as late as can be.
  if (others.length > 0) route = await platform.merger.route(number);
  if (!standsAsJudged(route, judged)) return { ...judged, stop: "moved" };

  const draft = [...unmergedBelow(route), route.pull].find((pull) => pull.draft);
  if (draft) throw new Failure(`Pull request #${draft.number} is a draft.`, "mark it as ready for review.");
  const commit = route.queue ? undefined : { method: methodFor(route, method), ...mergeMessage(decision) };
  return { ...judged, route, request: { head: decision.pull.head, commit } };
}
