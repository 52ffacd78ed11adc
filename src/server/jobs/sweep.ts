import { openTargets } from "../../engine/evaluate/open-targets.ts";
import type { Target } from "../../model/target.ts";
import { listInstallations, listRepositories } from "../../forges/github/installations/installations.ts";
import type { SweepJob } from "../job.ts";
import type { JobContext, Sequel, Services } from "./job-context.ts";
import { mayLackRecords, sweepMerges } from "./sweep-merges.ts";

/** A sweep that ran out of its share goes on with the next round, or after this. */
const RESUME_MS = 300_000;

export async function startSweeps(services: Services): Promise<undefined> {
  for (const { installation } of await listInstallations(services.app)) {
    await services
      .enqueue({ kind: "sweep", installation, share: "sweep" })
      .catch((error: unknown) => services.log.warn({ installation, err: error }, "Skipped this installation's sweep"));
  }
}

/**
 * Has open pull requests judged, by repository and number, for as many points as the share has left. Judging one that is
 * in a merge queue has its merge groups judged too. After each repository's pull requests come its recent merges.
 */
export async function sweep(job: SweepJob, context: JobContext): Promise<Sequel> {
  const { installation, share } = job;
  const { allowance, stopping } = context;
  let after = job.after ?? { repository: 0, pull: 0 };
  let enqueued = 0;
  const spent = (): boolean => stopping.aborted || enqueued >= allowance.room() || allowance.heldFor("graphql") > 0;
  const resume = (): Sequel => ({ job: { ...job, after }, delay: allowance.heldFor("graphql") || RESUME_MS });

  for (const listed of await listRepositories(context.client)) {
    const { repository, mayHaveOpenPulls } = listed;
    if (repository.id < after.repository) continue;
    if (repository.id > after.repository) after = { repository: repository.id, pull: 0 };
    if (spent()) return resume();
    const targets = mayHaveOpenPulls ? await openTargets(context.open(repository).forge).catch(() => undefined) : [];
    // One that can't be listed retries by itself, and doesn't hold up the others.
    if (!targets) await context.enqueue({ kind: "repository", installation, repository, share });
    for (const target of (targets ?? []).sort((a, b) => firstPull(a) - firstPull(b))) {
      if (firstPull(target) <= after.pull) continue;
      if (spent()) return resume();
      await context.enqueue({ kind: "commit", installation, repository, share, target });
      after = { repository: repository.id, pull: firstPull(target) };
      enqueued++;
    }
    if (!mayLackRecords(listed, context)) continue;
    if (spent()) return resume();
    enqueued += await sweepMerges(job, listed, context).catch((error: unknown) => {
      context.log.warn(
        { installation, repository: `${repository.owner}/${repository.name}`, err: error },
        "Left its merges to the next sweep",
      );
      return 0;
    });
  }
  return undefined;
}

function firstPull({ pulls }: Target): number {
  return Math.min(...pulls.map(({ number }) => number));
}
