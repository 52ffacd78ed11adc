import { causeOf } from "../../model/cause-of.ts";
import { outcomeOf } from "../../engine/evaluate/outcome-of.ts";
import type { Outcome } from "../../model/target.ts";
import { unreadDecision } from "../../gate/unmeasured.ts";
import type { Connection } from "../../forges/github/api/connection.ts";
import { statusOf } from "../../forges/github/api/status-of.ts";
import { publish, type PublishOptions } from "../../forges/github/results/publish.ts";
import type { CommitJob } from "../job.ts";
import type { JobContext } from "./job-context.ts";

/** How long after an unanswered write it is thought able to land. */
export const DOUBT_MS = 60_000;

export interface Posting {
  result: Awaited<ReturnType<typeof publish>> | "failed";
  failure?: unknown;
  titleFailed?: boolean;
}

/** Publishes an outcome as the App's check run. It never rejects. */
export async function postAnswer(
  job: CommitJob,
  outcome: Outcome,
  connection: Connection,
  context: JobContext,
): Promise<Posting> {
  if (outcome.decisions.some(({ unsettled }) => unsettled)) {
    // Neither has news that could undo a green, and a merged pull request's head would stay red for good.
    const limited = job.share === "sweep" && context.allowance.heldFor("graphql") > 0;
    if (limited || job.onlyClosed) return { result: "abandoned" };
    // What stands on the commit can't be read either, so only the job knows that this has been said.
    const sure = Date.now() - (job.doubtedAt ?? 0) > DOUBT_MS;
    if (job.withdrawn && sure && !job.force && !outcome.posted.gate) return { result: "unchanged" };
  }

  let titleFailed = false;
  const options: PublishOptions = {
    as: "check",
    force: job.force,
    docsUrl: await context.identity.docsUrl(),
    mayWrite: () => context.holdsLock(),
    warn(message) {
      titleFailed = true;
      context.log.warn({ repository: `${connection.owner}/${connection.name}` }, message);
    },
  };
  try {
    const result = await publish(connection, outcome, options);
    return { result, titleFailed };
  } catch (failure) {
    // GitHub won't take this answer's text, which would leave the old answer standing. A plain refusal replaces that.
    if (statusOf(failure) === 422) {
      const refusal = unreadDecision(outcome.decisions[0].pull, causeOf(failure));
      const plain = outcomeOf(job.target, [refusal], outcome.posted);
      if (plain) await publish(connection, plain, { ...options, force: false }).catch(() => undefined);
    }
    return { result: "failed", failure };
  }
}
