import { openTargets, spread, sweepTargets, type SweepTargets } from "../../engine/evaluate/open-targets.ts";
import { unrecordedMerges } from "../../engine/merge/record-merge.ts";
import type { Next } from "../../engine/reconcile/retry.ts";
import type { ForgeApp, ListedRepository, Repository } from "../../platform/app.ts";
import type { JobContext, Services } from "../services.ts";
import { placeOf, type Job, type JobOf, type Place, type Span } from "./job.ts";

/** A sweep that ran out of its budget goes on with the next round, or after this. */
const RESUME_MS = 300_000;
/** Every open pull request is judged this often, changed or not. With the wait for a sweep, that is within four hours. */
const FULL_PASS_MS = 235 * 60_000;
/** A start makes up for the turns that an absence of this length has missed. */
const CATCH_UP_MS = 15 * 60_000;
/** A repository that has been quiet for longer costs no read of its merges at start-up. */
const RECENT_MS = 7 * 24 * 3_600_000;
/** A forge can show a push before it shows the pull request as merged. */
const SETTLES_MS = 60_000;

/** Sweeps now, when the backend returns from an absence, and once in each interval among all replicas. */
export function startSweeping(services: Services, intervalMs: number): void {
  const { apps, backend, log, stopping } = services;

  let from = Date.now() - CATCH_UP_MS;

  /** The first replica to count itself into this interval has the turn. */
  async function takeTurn(always: boolean): Promise<void> {
    const until = (Math.floor(Date.now() / intervalMs) + 1) * intervalMs;
    const span = { from, until };
    const counts = await backend.tally.add("rounds", [{ name: "round", until, amount: 1 }]);
    from = until;
    if (!always && counts.find((count) => count.until === until)?.amount !== 1) return;
    for (const { name } of apps)
      await services.enqueue({ kind: "round", forge: name, installation: 0, priority: "sweep", span });
  }
  const start = (always: boolean): void =>
    void takeTurn(always).catch((error: unknown) => log.warn({ err: error }, "Could not start a sweep"));

  const timer = setInterval(() => backend.reachable() && start(false), intervalMs);
  stopping.addEventListener("abort", () => clearInterval(timer));
  backend.onReturn(() => start(true));
  start(true);
}

export async function startRound({ span }: JobOf<"round">, app: ForgeApp, services: Services): Promise<void> {
  for (const { id: installation } of await app.installations()) {
    await services
      .enqueue({ kind: "sweep", forge: app.name, installation, priority: "sweep", span })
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
  const { facts } = context.access.open(repository);
  for (const target of job.survey ? (await sweepTargets(facts)).stale : await openTargets(facts, base)) {
    await context.enqueue({ ...placeOf(job), kind: "commit", repository, target });
  }
}

/**
 * Has an installation's stale results judged, and those whose turn in the full pass has come, and its recent merges
 * recorded. Out of budget, it goes on later from the repository that it had reached.
 */
export async function sweep(job: JobOf<"sweep">, context: JobContext): Promise<Next<Job> | undefined> {
  const { access, stopping, log } = context;
  const { budget } = access;
  const { repository: first, span } = job.resume ?? { repository: 0, span: job.span };
  const later = { ...job, resume: undefined, span: job.resume && job.span };
  let enqueued = 0;

  for (const listed of await access.repositories()) {
    const { repository, mayHaveOpenPulls } = listed;
    if (repository.id < first) continue;
    const resume = (): Next<Job> => ({
      task: { ...later, resume: { repository: repository.id, span } },
      delay: budget?.waitMs() || RESUME_MS,
    });
    if (stopping.aborted || (budget && (enqueued >= budget.room() || budget.waitMs() > 0))) return resume();
    const found = mayHaveOpenPulls ? await sweepTargets(access.open(repository).facts).catch(() => null) : undefined;
    if (found === null && budget?.waitMs()) return resume();
    // One that can't be surveyed retries by itself, and doesn't hold up the others.
    if (found === null) await context.enqueue({ ...placeOf(job), kind: "repository", repository, survey: true });
    if (found) enqueued += await enqueueFound({ ...placeOf(job), repository }, found, span, context);
    if (!mayLackRecords(listed, context)) continue;
    enqueued += await sweepMerges(job, listed, context).catch((error: unknown) => {
      const place = { installation: job.installation, repository: `${repository.owner}/${repository.name}` };
      log.warn({ ...place, err: error }, "Left its merges to the next sweep");
      return 0;
    });
  }
  return later.span && { task: later, delay: 0 };
}

/** Gives the number of jobs that the sweep's own budget has to pay for. */
async function enqueueFound(
  place: Place & { repository: Repository },
  { stale, current }: SweepTargets,
  span: Span | undefined,
  context: JobContext,
): Promise<number> {
  for (const target of stale) await context.enqueue({ ...place, kind: "commit", target });
  for (const target of current) {
    if (span && hasTurn(place.repository.id + (target.pulls[0]?.number ?? 0), span))
      await context.enqueue({ ...place, priority: "pass", kind: "commit", target });
  }
  return stale.length;
}

/** Turns follow from the clock alone, so the full pass keeps its place over a restart, and among replicas. */
function hasTurn(index: number, { from, until }: Span): boolean {
  const turn = spread(index) * FULL_PASS_MS;
  return Math.ceil((from - turn) / FULL_PASS_MS) < Math.ceil((until - turn) / FULL_PASS_MS);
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
