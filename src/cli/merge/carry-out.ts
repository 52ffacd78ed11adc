import { causeOf } from "../../model/cause-of.ts";
import { shortOid } from "../../model/finding.ts";
import type { Connection } from "../../forges/github/api/connection.ts";
import { statusOf } from "../../forges/github/api/status-of.ts";
import { mergePull, type MergeReply } from "../../forges/github/merges/merge-pull.ts";
import { readMergeRoute } from "../../forges/github/merges/read-merge-route.ts";
import { syncTitles } from "../../forges/github/results/sync-titles.ts";
import { Failure } from "../../model/failure.ts";
import { standsAsJudged, type Plan } from "./plan-merge.ts";

export interface Ending {
  result: "merged" | "queued" | "moved" | "held" | "dry-run";
  commit?: string;
}

type Going = Plan & { stop?: undefined };

const LOOK = "look at the pull request before you try again.";

/** A stack's lower heads can't be pinned, so a push that slipped in is at least told of. */
async function confirmStack(connection: Connection, { route, below }: Going): Promise<void> {
  const after = await readMergeRoute(connection, route.pull.number).catch(() => undefined);
  const slipped = after?.stack?.below.find(({ number, head }) =>
    below.some(({ pull }) => pull.number === number && pull.head !== head),
  );
  if (!slipped) return;
  throw new Failure(
    `GitHub took the stack, but #${slipped.number} had just moved to ${shortOid(slipped.head)}, which was not judged.`,
    "review that commit now.",
  );
}

/** Merges as planned. When GitHub declines or its answer is lost, the pull request's state says what happened. */
export async function carryOut(connection: Connection, plan: Going, warn: (message: string) => void): Promise<Ending> {
  const { route, request, decision, below } = plan;
  if (route.pull.isInMergeQueue) return { result: "queued" };
  // Where GitHub writes the message, the title is the task's only way into it.
  await syncTitles(connection, request.commit ? below : [...below, decision], warn);

  const reply: MergeReply | { result: "lost"; error: unknown } = await mergePull(connection, route, request).catch(
    (error: unknown) => {
      if ((statusOf(error) ?? 0) < 500) throw error;
      return { result: "lost", error };
    },
  );
  if (reply.result === "merged" || reply.result === "queued") {
    if (below.length > 0) await confirmStack(connection, plan);
    return reply;
  }

  const now = await readMergeRoute(connection, route.pull.number).catch(() => undefined);
  if (reply.result !== "declined" && now?.pull.head === request.head) {
    if (now.pull.state === "MERGED") return { result: "merged", commit: now.pull.mergeCommit?.oid };
    if (now.pull.isInMergeQueue) return { result: "queued" };
  }
  switch (reply.result) {
    case "pending":
      throw new Failure("GitHub has taken the request, and may still merge the stack.", LOOK);
    case "lost":
      throw new Failure(`GitHub did not say whether it merged: ${causeOf(reply.error)}.`, LOOK);
    case "declined":
      if (now?.pull.state === "OPEN" && !standsAsJudged(now, plan)) return { result: "moved" };
      throw new Failure(
        `The gate lets it through, but GitHub declined: ${reply.message}`,
        "settle that, and run this again. If the posted ordergate result is behind, re-run it.",
      );
  }
}
