import { Failure } from "../../model/failure.ts";
import { shortOid } from "../../model/finding.ts";
import type { Platform } from "../../platform/platform.ts";
import { standsAsJudged, type Plan } from "./plan-merge.ts";

export interface Ending {
  result: "merged" | "queued" | "moved" | "held" | "dry-run";
  commit?: string;
}

/** Merges as planned. When the forge declines or its answer is lost, the pull request's state says what happened. */
export async function carryOut(
  { merger, conventions: { name: forge } }: Platform,
  plan: Plan & { stop?: undefined },
  warn: (message: string) => void,
): Promise<Ending> {
  const { route, request, decision, below } = plan;
  if (route.queue?.joined) return { result: "queued" };
  // Where the forge writes the message, the title is the task's only way into it.
  await merger.syncTitles(request.commit ? below : [...below, decision], warn);

  const reply = await route.merge(request);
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
