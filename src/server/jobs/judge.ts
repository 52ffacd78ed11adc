import { mergeWhenAsked } from "../../engine/merge/merge-when-asked.ts";
import { reconcileMerges } from "../../engine/merge/record-merge.ts";
import { reconcile } from "../../engine/reconcile/reconcile.ts";
import type { Host, Next } from "../../engine/reconcile/retry.ts";
import { codesOf } from "../../model/finding.ts";
import type { Target } from "../../model/target.ts";
import type { JobContext } from "../services.ts";
import { backOff } from "../waits.ts";
import { isSweeping, placeOf, repositoryName, type Job, type JobOf } from "./job.ts";

/** Judges a commit afresh, publishes the answer, merges where it is asked to, and queues the commits that it leads to. */
export async function judge(job: JobOf<"commit">, context: JobContext): Promise<Next<Job> | undefined> {
  const { repository, alsoPrevious = [] } = job;
  const { access, log, metrics } = context;
  const host = await hostFor(job, context);
  const started = performance.now();
  const task = { ...job, alsoPrevious: [] };
  const platform = access.open(repository);
  const reconciled = await reconcile(platform, task, host);
  const { outcome, result, followUps } = reconciled;
  let { next } = reconciled;
  if (outcome) {
    const { state, commit, decisions } = outcome;
    const ms = performance.now() - started;
    metrics?.decisions.inc({ state, result });
    metrics?.decisionSeconds.observe(ms / 1000);
    const pulls = decisions.flatMap(({ pull }) => pull.number ?? []);
    const answer = { commit, pulls, state, refusals: codesOf(decisions[0].refusals), result };
    log.info({ ...describe(job), ...answer, cause: job.priority, ms: Math.round(ms) }, "decision");
  }
  if (outcome && (result === "written" || result === "unchanged")) {
    const asked = await mergeWhenAsked(platform, outcome, { ...task, force: false }, host);
    for (const answer of asked.answers) log.info({ ...describe(job), commit: outcome.commit, ...answer }, "ask");
    next ??= asked.next;
  }

  try {
    for (const target of [...followUps, ...alsoPrevious.map((commit): Target => ({ commit, pulls: [] }))]) {
      await context.queue.add({ ...placeOf(job), kind: "commit", repository, target });
    }
    return next;
  } catch (failure) {
    return { task: { ...(next?.task ?? job), alsoPrevious, force: job.force && result !== "written" }, failure };
  }
}

/** Posts the final record of each pull request that a commit merged, and has a head judged again that others share. */
export async function recordMerges(job: JobOf<"merged">, context: JobContext): Promise<Next<Job> | undefined> {
  const { merges, next } = await reconcileMerges(context.access.open(job.repository), job, await hostFor(job, context));
  for (const { merge, state: standing, result } of merges) {
    const { number: pull, commit, by } = merge;
    context.log.info({ ...describe(job), pull, commit, by, standing, result }, "merge");
    const pulls = merge.results[0]?.pulls ?? [];
    if (!merge.unread && pulls.every((number) => number === pull)) continue;
    const target = { commit: merge.head, pulls: pulls.map((number) => ({ number })) };
    await context.queue.add({ ...placeOf(job), kind: "commit", repository: job.repository, target, onlyClosed: true });
  }
  return next;
}

async function hostFor(job: JobOf<"commit" | "merged">, context: JobContext): Promise<Host> {
  const { app, access, backend, holdsLock, log } = context;
  const keyFor = (commit: string): string => `${job.forge}/${job.repository.id}/${commit}`;
  return {
    docsUrl: await app.docsUrl(),
    pauses: [1, 2, 3, 4].map(backOff),
    queue: { holdsLock },
    waitMs: () => access.budget?.waitMs() ?? 0,
    sweeping: isSweeping(job),
    written: {
      get: (commit) => backend.written.get(keyFor(commit)),
      set: (commit, posted) => backend.written.set(keyFor(commit), posted),
    },
    warn: (message) => log.warn(describe(job), message),
  };
}

function describe({ forge, installation, repository }: JobOf<"commit" | "merged">): object {
  return { forge, installation, repository: repositoryName(repository) };
}
