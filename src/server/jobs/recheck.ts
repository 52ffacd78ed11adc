import { openTargets } from "../../engine/evaluate/open-targets.ts";
import { listRepositories } from "../../forges/github/installations/installations.ts";
import type { InstallationJob, RepositoryJob } from "../job.ts";
import type { JobContext } from "./job-context.ts";

export async function recheckRepository(job: RepositoryJob, context: JobContext): Promise<undefined> {
  const { installation, repository, share, base } = job;
  const targets = await openTargets(context.open(repository).forge, base);
  for (const target of targets) await context.enqueue({ kind: "commit", installation, repository, share, target });
}

export async function recheckInstallation(
  { installation, share }: InstallationJob,
  context: JobContext,
): Promise<undefined> {
  for (const { repository, mayHaveOpenPulls } of await listRepositories(context.client)) {
    if (mayHaveOpenPulls) await context.enqueue({ kind: "repository", installation, repository, share });
  }
}
