import { info, setFailed, warning } from "@actions/core";
import { causeOf } from "../model/cause-of.ts";
import { wasLetThrough } from "../model/merge.ts";
import type { Connection } from "../forges/github/api/connection.ts";
import { readViewer } from "../forges/github/facts/forge.ts";
import { recordMerge, unrecordedMerges, type Recorded } from "../forges/github/merges/record-merge.ts";
import type { Self } from "../forges/github/graphql/results.ts";
import type { Posts } from "../forges/github/results/result-names.ts";
import { runnerLog } from "../report/runner-log.ts";
import type { Picked, RunnerEvent } from "./pick-targets.ts";
import { readRelayTitle } from "./relay-title.ts";
import { createPauses, failureOf } from "./retrying.ts";

/** The event's own word on whether its pull request was merged. A relayed closing doesn't say which it was. */
function closingOf({ payload }: RunnerEvent): "merged" | "closed" | undefined {
  const { action, pull_request } = payload as { action?: string; pull_request?: { merged?: boolean } };
  if (action === "closed" && pull_request?.merged) return "merged";
  return readRelayTitle(payload.workflow_run?.display_title ?? "")?.action === "closed" ? "closed" : undefined;
}

/** Each try reads first, so a write whose answer was lost is not made twice. */
async function persist(record: () => Promise<Recorded>, expected: boolean): Promise<Recorded> {
  const paused = createPauses();
  for (;;) {
    try {
      const recorded = await record();
      if (recorded.merge || !expected || !(await paused())) return recorded;
    } catch (error) {
      const { wait } = failureOf(error);
      if (wait === undefined || !(await paused(wait))) throw error;
    }
  }
}

/**
 * Posts the final record of the pull request that has just closed, or was asked for. A sweep posts those that recent
 * merges lack, since a merge made with a job's token starts no run.
 */
export async function recordMerges(
  connection: Connection,
  event: RunnerEvent,
  { many, pull, targets }: Picked,
  { self, posts, ...links }: { self: Self | "viewer"; posts: Posts; docsUrl?: string; detailsUrl?: string },
): Promise<void> {
  const closing = closingOf(event);
  const own = pull !== undefined && (closing !== undefined || targets.length === 0) ? [pull] : [];
  const sweeping = many && event.name !== "push";
  if (!sweeping && own.length === 0) return;
  try {
    const options = { ...links, host: { self: self === "viewer" ? await readViewer(connection) : self, posts } };
    const numbers = sweeping ? (await unrecordedMerges(connection, options)).map(({ number }) => number) : own;
    for (const number of numbers) {
      const { result, merge } = await persist(() => recordMerge(connection, number, options), closing === "merged");
      if (!merge && closing === "merged") setFailed(`GitHub does not show the merge of #${number}. Run the job again.`);
      if (!merge) continue;
      const through = wasLetThrough(merge.standing);
      const line = `#${number} merged by ${merge.by ?? "a deleted account"}: ${through ? merge.standing : "merged-unverified"}`;
      (through ? info : warning)(runnerLog(`${line} (${result === "written" ? "published" : result})`));
    }
  } catch (error) {
    // The next sweep tries again, and a token that may not write never will succeed.
    const { readOnly } = failureOf(error);
    const next = readOnly ? "It needs checks: write, on an event that may write." : "Run the job again.";
    const tell = sweeping || readOnly ? warning : setFailed;
    tell(runnerLog(`Could not post the record of a merge: ${causeOf(error)}. ${next}`));
  }
}
