import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Decision } from "../../model/decision.ts";
import { causeOf, Failure } from "../../model/failure.ts";
import { shortOid } from "../../model/finding.ts";
import { blocks } from "../../model/result.ts";
import type { MergeMethod, MergeRequest, MergeRoute, PullState } from "../../platform/merger.ts";
import type { Platform } from "../../platform/platform.ts";
import { mergeMessage } from "../../report/merge-message.ts";
import { judgeOpenPull } from "../judge-pull.ts";

/** The pull request that was asked for, and those under it in its stack that would be merged with it. */
interface Judged {
  decision: Decision;
  below: Decision[];
}

export type ReadyPlan = Judged & { stop?: undefined; route: MergeRoute; request: MergeRequest };
export type Plan = ReadyPlan | (Judged & { stop: "held" | "moved" });

/** A forge refuses a crowd of requests, and an evaluation makes several. */
const JUDGED_AT_ONCE = 10;

/** Milliseconds before each further try, while the forge is busy with the pull request or with another merge. */
const BUSY_PAUSES = [250, 500, 1000, 2000, 4000];

function unmergedBelow({ stack }: MergeRoute): PullState[] {
  return stack?.below.filter(({ state }) => state !== "merged") ?? [];
}

/** Whether the pull requests that a merge would take are those that were judged, at the same heads and targets. */
function standsAsJudged(route: MergeRoute, { decision, below }: Judged): boolean {
  const now = [...unmergedBelow(route), route.pull].map(({ number, head, base }) => [number, head, base]);
  const then = [...below, decision].map(({ pull: { number, head, base } }) => [number, head, base]);
  return JSON.stringify(now) === JSON.stringify(then);
}

function methodFor({ methods }: MergeRoute, wanted: MergeMethod | undefined): MergeMethod {
  const method = methods.find((allowed) => allowed === (wanted ?? allowed));
  if (method) return method;
  if (methods[0]) throw new Failure(`The repository doesn't allow the method "${wanted}".`, `use --${methods[0]}.`);
  throw new Failure(
    "The repository allows only rebase merges, which make no commit that could hold the task.",
    "allow merge commits or squash merging in its settings.",
  );
}

/** Judges afresh all that a merge would take, and works out what to ask of the forge. It changes nothing. */
export async function planMerge(
  platform: Pick<Platform, "repository" | "facts" | "merger">,
  number: number,
  method?: MergeMethod,
): Promise<Plan> {
  const judged: Judged = { decision: await judgeOpenPull(platform, number), below: [] };
  const { decision, below } = judged;
  if (blocks(decision)) return { ...judged, stop: "held" };

  let route = await platform.merger.route(number);
  const others = unmergedBelow(route);
  const queue = new PQueue({ concurrency: JUDGED_AT_ONCE });
  below.push(...(await queue.addAll(others.map((pull) => () => judgeOpenPull(platform, pull.number)))));
  if (below.some(blocks)) return { ...judged, stop: "held" };
  // Only the head that is asked for is pinned, so the others are looked at once more, as late as can be.
  if (others.length > 0) route = await platform.merger.route(number);
  if (!standsAsJudged(route, judged)) return { ...judged, stop: "moved" };

  const draft = [...unmergedBelow(route), route.pull].find((pull) => pull.draft);
  if (draft) throw new Failure(`Pull request #${draft.number} is a draft.`, "mark it as ready for review.");
  const commit = route.queue ? undefined : { method: methodFor(route, method), ...mergeMessage(decision) };
  return { ...judged, route, request: { head: decision.pull.head, commit } };
}

export interface Ending {
  result: "merged" | "queued" | "moved" | "held" | "dry-run";
  commit?: string;
}

/** Those whose message the forge writes, so that the title is the task's only way into it. */
export function mergedByTitle({ request, below, decision }: ReadyPlan): Decision[] {
  return request.commit ? below : [...below, decision];
}

/** Merges as planned. When the forge declines or its answer is lost, the pull request's state says what happened. */
export async function carryOut(
  { merger, conventions: { name: forge } }: Platform,
  plan: ReadyPlan,
  warn: (message: string) => void,
): Promise<Ending> {
  const { route, request, below } = plan;
  if (route.queue?.joined) return { result: "queued" };
  for (const { pull, retitle } of mergedByTitle(plan)) {
    if (retitle === undefined || pull.number === undefined) continue;
    await merger
      .retitle(pull.number, retitle)
      .catch((error: unknown) => warn(`The title of #${pull.number} could not be set: ${causeOf(error)}`));
  }

  let reply = await route.merge(request);
  for (const pause of BUSY_PAUSES) {
    if ("busyAt" in reply) reply = await sleep(pause).then(() => route.merge(request));
  }
  if (!("message" in reply) && below.length === 0) return reply;
  const now = await merger.route(route.pull.number).catch(() => undefined);

  if (!("message" in reply)) {
    // A stack's lower heads can't be pinned, so a push that slipped in is at least told of.
    const slipped = now?.stack?.below.find(({ number, head }) =>
      below.some(({ pull }) => pull.number === number && pull.head !== head),
    );
    if (!slipped) return reply;
    throw new Failure(
      `${forge} took the stack, but #${slipped.number} had just moved to ${shortOid(slipped.head)}, which was not judged.`,
      "review that commit now.",
    );
  }
  if (reply.result === "misplaced") throw new Failure(reply.message, "review what landed there now.");
  if (reply.result === "declined") {
    if (now?.pull.state === "open" && !standsAsJudged(now, plan)) return { result: "moved" };
    throw new Failure(
      `The gate lets it through, but ${forge} declined: ${reply.message}`,
      "settle that, and run this again. If the posted ordergate result is behind, re-run it.",
    );
  }
  if (now?.pull.head === request.head) {
    if (now.pull.state === "merged") return { result: "merged", commit: now.pull.mergeCommit };
    if (now.queue?.joined) return { result: "queued" };
  }
  throw new Failure(reply.message, "look at the pull request before you try again.");
}
