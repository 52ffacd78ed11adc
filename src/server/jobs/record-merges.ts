import { recordMerge } from "../../forges/github/merges/record-merge.ts";
import { backOff } from "../back-off.ts";
import type { MergedJob } from "../job.ts";
import type { JobContext, Sequel } from "./job-context.ts";
import { MAX_LAGS } from "./judge.ts";

/** Posts the final record of each pull request that a commit merged, and looks again for those that GitHub doesn't show yet. */
export async function recordMerges(job: MergedJob, context: JobContext): Promise<Sequel> {
  const { installation, repository } = job;
  const { identity, log } = context;
  const { connection } = context.open(repository);
  const options = {
    host: identity.host,
    docsUrl: await identity.docsUrl(),
    mayWrite: () => context.holdsLock(),
  };
  const pulls: number[] = [];
  for (const pull of job.pulls) {
    const { result, merge } = await recordMerge(connection, pull, options);
    if (result === "unmerged" || result === "abandoned") pulls.push(pull);
    const place = { installation, repository: `${repository.owner}/${repository.name}`, pull };
    if (merge) log.info({ ...place, commit: merge.commit, by: merge.by, standing: merge.standing, result }, "merge");
  }
  const lags = (job.lags ?? 0) + 1;
  return pulls.length > 0 && lags <= MAX_LAGS ? { job: { ...job, pulls, lags }, delay: backOff(lags) } : undefined;
}
