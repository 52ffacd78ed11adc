import { openTargets } from "../../engine/evaluate/open-targets.ts";
import { unrecordedMerges } from "../../engine/merge/record-merge.ts";
import type { Next } from "../../engine/reconcile/retry.ts";
import type { Target } from "../../model/target.ts";
import type { ForgeApp, ListedRepository } from "../../platform/app.ts";
import type { JobContext, Services } from "../services.ts";
import { placeOf, type Job, type JobOf } from "./job.ts";

/** A sweep that ran out of its budget goes on with the next round, or after this. */
const RESUME_MS = 300_000;
/** A repository that has been quiet for longer costs no read of its merges at start-up. */
const RECENT_MS = 7 * 24 * 3_600_000;
/** A forge can show a push before it shows the pull request as merged. */
const SETTLES_MS = 60_000;

/** Sweeps now, when the backend returns from an absence, and once in each interval among all replicas. */
export function startSweeping(services: Services, intervalMs: number): void {
  const { apps, backend, log, stopping } = services;

  /** The first replica to count itself into this interval has the turn. */
  async function takeTurn(always: boolean): Promise<void> {
    const until = (Math.floor(Date.now() / intervalMs) + 1) * intervalMs;
    const counts = await backend.tally.add("rounds", [{ name: "round", until, amount: 1 }]);
    if (!always && counts.find((count) => count.until === until)?.amount !== 1) return;
    for (const { name } of apps)
      await services.enqueue({ kind: "round", forge: name, installation: 0, priority: "sweep" });
  }
  const start = (always: boolean): void =>
    void takeTurn(always).catch((error: unknown) => log.warn({ err: error }, "Could not start a sweep"));

  const timer = setInterval(() => backend.reachable() && start(false), intervalMs);
  stopping.addEventListener("abort", () => clearInterval(timer));
  backend.onReturn(() => start(true));
  start(true);
}

export async function startRound(app: ForgeApp, services: Services): Promise<void> {
  for (const { id: installation } of await app.installations()) {
    await services
      .enqueue({ kind: "sweep", forge: app.name, installation, priority: "sweep" })
      .catch((error: unknown) => services.log.warn({ installation, err: error }, "Skipped this installation's sweep"));
  }
}

export async function recheckInstallation(job: JobOf<"installation">, context: JobContext): Promise<undefined> {
  for (const { repository, mayHaveOpenPulls } of await context.access.repositories()) {
    if (mayHaveOpenPulls) await context.enqueue({ ...placeOf(job), kind: "repository", repository });
  }
}

export async function recheckRepository(job: JobOf<"repository">, context: JobContext): Promise<Next<Job> | undefined> {
  const { repository, base, settleMs } = job;
  if (settleMs) return { task: { ...job, settleMs: undefined }, delay: settleMs };
  for (const target of await openTargets(context.access.open(repository).facts, base)) {
    await context.enqueue({ ...placeOf(job), kind: "commit", repository, target });
  }
}

/**
 * Has open pull requests judged, by repository and number, as far as the budget goes. Judging one that is in a merge
 * queue has its merge groups judged too. After each repository's pull requests come its recent merges.
 */
export async function sweep(job: JobOf<"sweep">, context: JobContext): Promise<Next<Job> | undefined> {
  const { access, stopping, log } = context;
  const { budget } = access;
  let after = job.after ?? { repository: 0, pull: 0 };
  let enqueued = 0;
  const spent = (): boolean => stopping.aborted || (!!budget && (enqueued >= budget.room() || budget.waitMs() > 0));
  const resume = (): Next<Job> => ({ task: { ...job, after }, delay: budget?.waitMs() || RESUME_MS });

  for (const listed of await access.repositories()) {
    const { repository, mayHaveOpenPulls } = listed;
    if (repository.id < after.repository) continue;
    if (repository.id > after.repository) after = { repository: repository.id, pull: 0 };
    if (spent()) return resume();
    const targets = mayHaveOpenPulls ? await openTargets(access.open(repository).facts).catch(() => undefined) : [];
    // One that can't be listed retries by itself, and doesn't hold up the others.
    if (!targets) await context.enqueue({ ...placeOf(job), kind: "repository", repository });
    for (const target of (targets ?? []).sort((a, b) => firstPull(a) - firstPull(b))) {
      if (firstPull(target) <= after.pull) continue;
      if (spent()) return resume();
      await context.enqueue({ ...placeOf(job), kind: "commit", repository, target });
      after = { repository: repository.id, pull: firstPull(target) };
      enqueued++;
    }
    if (!mayLackRecords(listed, context)) continue;
    if (spent()) return resume();
    enqueued += await sweepMerges(job, listed, context).catch((error: unknown) => {
      const place = { installation: job.installation, repository: `${repository.owner}/${repository.name}` };
      log.warn({ ...place, err: error }, "Left its merges to the next sweep");
      return 0;
    });
  }
  return undefined;
}

function firstPull({ pulls }: Target): number {
  return Math.min(...pulls.map(({ number }) => number));
}

/** A merge is a push, so only a repository that has had one since it was last swept can lack a record. */
function mayLackRecords({ repository, pushedAt = 0 }: ListedRepository, { app, sweptPushes }: JobContext): boolean {
  return pushedAt > Date.now() - RECENT_MS && sweptPushes.get(`${app.name}/${repository.id}`) !== pushedAt;
}

/** Has the records posted that a repository's recent merges lack, and gives the number of jobs that this takes. */
async function sweepMerges(
  job: Job,
  { repository, pushedAt = 0 }: ListedRepository,
  context: JobContext,
): Promise<number> {
  const settled = pushedAt < Date.now() - SETTLES_MS;
  const merges = await unrecordedMerges(context.access.open(repository));
  if (settled && merges.length === 0) context.sweptPushes.set(`${job.forge}/${repository.id}`, pushedAt);
  for (const { commit = "", number } of merges) {
    await context.enqueue({ ...placeOf(job), kind: "merged", repository, commit, pulls: [number] });
  }
  return merges.length;
}
