import type { Next } from "../../engine/reconcile/retry.ts";
import { kindOf } from "../../model/forge-error.ts";
import type { Again } from "../queue/queue.ts";
import type { JobContext, Services } from "../services.ts";
import { backOff } from "../waits.ts";
import { keyOf, type Job } from "./job.ts";
import { judge, recordMerges } from "./judge.ts";
import { recheckInstallation, recheckRepository, startRound, sweep } from "./sweep.ts";

/** For five minutes of an outage, a pass that may have to be taken back is tried this often. */
const HURRY = { ms: 1000, tries: 300 };
/** Something new can be missing for a moment, so only a job that has failed this often takes its subject for gone. */
const LASTING_FAILURES = 2;

type Perform = (job: Job, context: JobContext) => Promise<Next<Job> | undefined>;

const PERFORM = {
  commit: judge,
  merged: recordMerges,
  repository: recheckRepository,
  installation: recheckInstallation,
  sweep,
};

/** Runs a job within its installation's budget. Out of budget, it gives up its slot and waits in the queue. */
export async function runJob(
  job: Job,
  holdsLock: () => Promise<boolean>,
  services: Services,
): Promise<Again | undefined> {
  const { apps, log, metrics, pace } = services;
  const { kind, installation, failures = 0, hurried = 0 } = job;
  const urgent = kind === "commit" && job.target.urgent;
  const lasting = failures >= LASTING_FAILURES;

  function end(result: "done" | "failed" | "postponed" | "gone", again?: Again): Again | undefined {
    metrics?.jobs.inc({ kind, result });
    if (result === "gone") log.info({ job: keyOf(job), installation }, "gone, so not retried");
    return again && { job: again.job, delay: pace(again.delay) };
  }

  function retry(task: Job, err: unknown, waitMs = 0): Again | undefined {
    const hurries = urgent && kindOf(err) === "unanswered" && hurried < HURRY.tries;
    const tries = hurries ? { failures, hurried: hurried + 1 } : { failures: failures + 1, hurried };
    const delay = Math.round(Math.max(hurries ? HURRY.ms : backOff(tries.failures), waitMs));
    log.warn({ job: keyOf(job), installation, err, failures: tries.failures, delay }, "will retry");
    return end("failed", { job: { ...task, ...tries }, delay });
  }

  try {
    // Redis may still have jobs of a forge that the settings have since left out.
    const app = apps.find(({ name }) => name === job.forge);
    if (!app) return end("gone");
    if (kind === "round") return await startRound(job, app, services).then(() => end("done"));
    const access = await app.admit(installation, job.priority, urgent);
    if (access === "gone")
      return lasting ? end("gone") : retry(job, new Error("The gate is uninstalled or suspended there."));
    if ("waitMs" in access) return end("postponed", { job, delay: access.waitMs });

    const context = { ...services, app, access, holdsLock };
    const next = await (PERFORM[kind] as Perform)(job, context).catch((failure: unknown) => ({ task: job, failure }));
    if (!next || "delay" in next) {
      access.release();
      return end("done", next && { job: { ...next.task, failures: 0 }, delay: next.delay });
    }
    const waitMs = access.budget?.waitMs() ?? 0;
    const mayBeGone = lasting && waitMs === 0 && kindOf(next.failure) !== "unanswered";
    const gone = mayBeGone && "repository" in job && (await access.isGone(job.repository));
    access.release(next.failure);
    return gone ? end("gone") : retry(next.task, next.failure, waitMs);
  } catch (error) {
    return retry(job, error);
  }
}
