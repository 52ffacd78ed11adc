import type { ListedRepository } from "../../forges/github/installations/installations.ts";
import { RECENT_MERGES_POINTS, unrecordedMerges } from "../../forges/github/merges/record-merge.ts";
import type { SweepJob } from "../job.ts";
import type { JobContext } from "./job-context.ts";

/** A repository that has been quiet for longer costs no read at start-up. */
const RECENT_MS = 7 * 24 * 3_600_000;

/** GitHub can show a push before it shows the pull request as merged. */
const SETTLES_MS = 60_000;

/** A merge is a push, so only a repository that has had one since it was last swept can lack a record. */
export function mayLackRecords({ repository, pushedAt }: ListedRepository, { sweptPushes }: JobContext): boolean {
  return pushedAt !== undefined && pushedAt > Date.now() - RECENT_MS && sweptPushes.get(repository.id) !== pushedAt;
}

/** Has the records posted that a repository's recent merges lack, and gives the number of jobs that this takes. */
export async function sweepMerges(
  { installation, share }: SweepJob,
  { repository, pushedAt = Infinity }: ListedRepository,
  context: JobContext,
): Promise<number> {
  const settled = pushedAt < Date.now() - SETTLES_MS;
  context.allowance.charge(RECENT_MERGES_POINTS - 1);
  const merges = await unrecordedMerges(context.open(repository).connection, { host: context.identity.host });
  if (settled && merges.length === 0) context.sweptPushes.set(repository.id, pushedAt);
  for (const { commit = "", number } of merges) {
    await context.enqueue({ kind: "merged", installation, repository, share, commit, pulls: [number] });
  }
  return merges.length;
}
