import type { Next } from "../../engine/reconcile/retry.ts";
import { kindOf } from "../../model/forge-error.ts";
import { backOff } from "../back-off.ts";
import type { Again, Work } from "../queue/queue.ts";
import type { JobContext, Services } from "../services.ts";
import { keyOf, type Job, type JobOf } from "./job.ts";
import { judge, recordMerges } from "./judge.ts";
import { recheckInstallation, recheckRepository, startRound, sweep } from "./sweep.ts";

type InstallationJob = JobOf<Exclude<Job["kind"], "round">>;

/** For five minutes of an outage, a pass that may have to be taken back is tried this often. */
const HURRY = { ms: 1000, tries: 300 };

function isUrgent(job: Job): boolean {
  return job.kind === "commit" && !!job.target.urgent;
}

/** Something new can be missing for a moment, so a job asks whether its subject is gone only from its third failure on. */
function lasting({ failures = 0 }: Job): boolean {
  return failures >= 2;
}

function perform(job: InstallationJob, context: JobContext): Promise<Next<Job> | undefined> {
  switch (job.kind) {
    case "commit":
      return judge(job, context);
    case "merged":
      return recordMerges(job, context);
    case "repository":
      return recheckRepository(job, context);
    case "installation":
      return recheckInstallation(job, context);
    case "sweep":
      return sweep(job, context);
  }
}

/** Runs a job within its installation's budget. Out of budget, it gives up its slot and waits in the queue. */
export function jobRunner(services: Services): Work {
  const { apps, log, metrics } = services;

  function retry(job: Job, error: unknown, waitMs = 0): Again {
    const { hurried = 0 } = job;
    const hurries = isUrgent(job) && kindOf(error) === "unanswered" && hurried < HURRY.tries;
    const failures = (job.failures ?? 0) + (hurries ? 0 : 1);
    const delay = Math.round(Math.max(hurries ? HURRY.ms : backOff(failures), waitMs));
    metrics.jobs.inc({ kind: job.kind, result: "failed" });
    log.warn({ job: keyOf(job), installation: job.installation, err: error, failures, delay }, "will retry");
    return { job: { ...job, failures, hurried: hurried + (hurries ? 1 : 0) }, delay };
  }

  function end(job: Job, result: "done" | "gone"): undefined {
    metrics.jobs.inc({ kind: job.kind, result });
    if (result === "gone") log.info({ job: keyOf(job), installation: job.installation }, "gone, so not retried");
  }

  async function run(job: InstallationJob, context: JobContext): Promise<Again | undefined> {
    const { access } = context;
    const next = await perform(job, context).catch((failure: unknown) => ({ task: job, failure }));
    if (!next || "delay" in next) {
      access.release();
      end(job, "done");
      return next && { job: { ...next.task, failures: 0 }, delay: next.delay };
    }
    const waitMs = access.budget?.waitMs() ?? 0;
    const mayBeGone = waitMs === 0 && kindOf(next.failure) !== "unanswered" && lasting(job);
    const gone = mayBeGone && "repository" in job && (await access.isGone(job.repository));
    access.release(next.failure);
    return gone ? end(job, "gone") : retry(next.task, next.failure, waitMs);
  }

  return async (job, holdsLock) => {
    try {
      // Redis may still have jobs of a forge that the settings have since left out.
      const app = apps.find(({ name }) => name === job.forge);
      if (!app) return end(job, "gone");
      if (job.kind === "round") return await startRound(job, app, services).then(() => end(job, "done"));
      const access = await app.admit(job.installation, job.priority, isUrgent(job));
      if (access === "gone")
        return lasting(job) ? end(job, "gone") : retry(job, new Error("The gate is uninstalled or suspended there."));
      if ("open" in access) return await run(job, { ...services, app, access, holdsLock });
      metrics.jobs.inc({ kind: job.kind, result: "postponed" });
      return { job, delay: access.waitMs };
    } catch (error) {
      return retry(job, error);
    }
  };
}
