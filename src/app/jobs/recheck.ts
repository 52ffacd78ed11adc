import { openTargets } from "../../evaluate/open-targets.ts";
import type { Target } from "../../evaluate/target.ts";
import { listRepositories } from "../../github/installations.ts";
import { listPullsInto } from "../../github/list-pulls-into.ts";
import type { InstallationJob, RepositoryJob } from "../job.ts";
import type { JobContext } from "./job-context.ts";

export async function recheckRepository(job: RepositoryJob, context: JobContext): Promise<undefined> {
  const { installation, repository, share, base } = job;
  const { connection, forge } = context.open(repository);
  const targets: Target[] = base
    ? (await listPullsInto(connection, base)).map(({ head, ...pull }) => ({ commit: head, pulls: [pull] }))
    : await openTargets(forge);
  for (const target of targets) await context.enqueue({ kind: "commit", installation, repository, share, target });
}

export async function recheckInstallation(
  { installation, share }: InstallationJob,
  context: JobContext,
): Promise<undefined> {
  for (const repository of await listRepositories(context.client)) {
    await context.enqueue({ kind: "repository", installation, repository, share });
  }
}
