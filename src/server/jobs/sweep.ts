import { openTargets, spread, sweepTargets } from "../../engine/evaluate/open-targets.ts";
import { unrecordedMerges } from "../../engine/merge/record-merge.ts";
import type { Next } from "../../engine/reconcile/retry.ts";
import type { ForgeApp, ListedRepository } from "../../platform/app.ts";
import type { JobContext, Services } from "../services.ts";
import { isSweeping, placeOf, repositoryName, type Job, type JobOf, type Span } from "./job.ts";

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
export function startSweeping({ settings, apps, backend, queue, log, stopping, pace }: Services): void {
  const intervalMs = pace(1000 * settings.sweepSeconds);
  let from = Date.now() - CATCH_UP_MS;

  /** The first replica to count itself into this interval has the turn. */
  async function takeTurn(always: boolean): Promise<void> {
    const until = (Math.floor(Date.now() / intervalMs) + 1) * intervalMs;
    const span = { from, until };
    const counts = await backend.tally.add("rounds", [{ name: "round", until, amount: 1 }]);
    from = until;
    if (!always && counts.find((count) => count.until === until)?.amount !== 1) return;
    for (const { name: forge } of apps)
      await queue.add({ kind: "round", forge, installation: 0, priority: "sweep", span });
  }
  const start = (always: boolean): void =>
    void takeTurn(always).catch((err: unknown) => log.warn({ err }, "Could not start a sweep"));

  const timer = setInterval(() => start(false), intervalMs);
  stopping.addEventListener("abort", () => clearInterval(timer));
  backend.onReturn(() => start(true));
  start(true);
}

export async function startRound(job: JobOf<"round">, app: ForgeApp, { queue, log }: Services): Promise<void> {
  for (const { id: installation } of await app.installations()) {
    await queue
      .add({ ...placeOf(job), installation, kind: "sweep", span: job.span })
      .catch((err: unknown) => log.warn({ installation, err }, "Skipped this installation's sweep"));
  }
}

export async function recheckInstallation(
  job: JobOf<"installation">,
  { access, queue }: JobContext,
): Promise<undefined> {
  for (const { repository, mayHaveOpenPulls } of await access.repositories()) {
    if (mayHaveOpenPulls) await queue.add({ ...placeOf(job), kind: "repository", repository });
  }
}

export async function recheckRepository(job: JobOf<"repository">, context: JobContext): Promise<Next<Job> | undefined> {
  const { repository, base, settleMs } = job;
  if (settleMs) return { task: { ...job, settleMs: undefined }, delay: settleMs };
  if (isSweeping(job)) return sweepPulls(job, context).then(() => undefined);
  for (const target of await openTargets(context.access.open(repository).facts, base))
    await context.queue.add({ ...placeOf(job), kind: "commit", repository, target });
}

/** Has a repository's stale results judged, and those whose turn in the full pass has come. It counts the stale. */
async function sweepPulls(job: JobOf<"repository">, { access, queue }: JobContext): Promise<number> {
  const { repository, span } = job;
  const { stale, current } = await sweepTargets(access.open(repository).facts);
  for (const target of stale) await queue.add({ ...placeOf(job), kind: "commit", repository, target });
  for (const target of current) {
    if (span && hasTurn(repository.id + (target.pulls[0]?.number ?? 0), span))
      await queue.add({ ...placeOf(job), priority: "pass", kind: "commit", repository, target });
  }
  return stale.length;
}

/** Has the records posted that a repository's recent merges lack, and counts them. */
async function sweepMerges(job: Job, listed: ListedRepository, { app, access, queue }: JobContext): Promise<number> {
  const { repository, pushedAt = 0 } = listed;
  const age = Date.now() - pushedAt;
  // A merge is a push, so only a repository that has had one since it was last swept can lack a record.
  if (age >= RECENT_MS || app.sweptPushes.get(repository.id) === pushedAt) return 0;
  const merges = await unrecordedMerges(access.open(repository));
  if (age > SETTLES_MS && merges.length === 0) app.sweptPushes.set(repository.id, pushedAt);
  for (const { commit = "", number } of merges)
    await queue.add({ ...placeOf(job), kind: "merged", repository, commit, pulls: [number] });
  return merges.length;
}

/** Sweeps each of an installation's repositories. Out of budget, it goes on later from the one that it had reached. */
export async function sweep(job: JobOf<"sweep">, context: JobContext): Promise<Next<Job> | undefined> {
  const { access, queue, stopping, log } = context;
  const { budget } = access;
  const { repository: first, span } = job.resume ?? { repository: 0, span: job.span };
  const later = { ...job, resume: undefined, span: job.resume && job.span };
  /** Jobs that the sweep's own budget has yet to pay for. */
  let owed = 0;

  for (const listed of await access.repositories()) {
    const { repository, mayHaveOpenPulls } = listed;
    if (repository.id < first) continue;
    if (stopping.aborted || (budget && (owed >= budget.room() || budget.waitMs() > 0)))
      return { task: { ...later, resume: { repository: repository.id, span } }, delay: budget?.waitMs() || RESUME_MS };
    const own: JobOf<"repository"> = { ...placeOf(job), kind: "repository", repository, span };
    // One that fails is retried by itself, and doesn't hold up the others.
    if (mayHaveOpenPulls) owed += await sweepPulls(own, context).catch(() => queue.add(own).then(() => 0));
    owed += await sweepMerges(job, listed, context).catch((err: unknown) => {
      const place = { installation: job.installation, repository: repositoryName(repository) };
      log.warn({ ...place, err }, "Left its merges to the next sweep");
      return 0;
    });
  }
  if (later.span) return { task: later, delay: 0 };
}

/** Turns follow from the clock alone, so the full pass keeps its place over a restart, and among replicas. */
function hasTurn(index: number, { from, until }: Span): boolean {
  const turn = spread(index) * FULL_PASS_MS;
  return Math.ceil((from - turn) / FULL_PASS_MS) < Math.ceil((until - turn) / FULL_PASS_MS);
}
