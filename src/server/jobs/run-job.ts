import { statusOf } from "../../forges/github/api/status-of.ts";
import { isGone } from "../../forges/github/installations/installations.ts";
import { backOff } from "../back-off.ts";
import type { Installations } from "../installation-access.ts";
import { keyOf, type Job, type RoundJob } from "../job.ts";
import type { Again, Work } from "../queue/queue.ts";
import type { JobContext, Sequel, Services } from "./job-context.ts";
import { judge } from "./judge.ts";
import { recheckInstallation, recheckRepository } from "./recheck.ts";
import { recordMerges } from "./record-merges.ts";
import { startSweeps, sweep } from "./sweep.ts";

/** Something new can be missing for a moment, so a job asks whether its subject is gone only from its third failure on. */
function lasting({ failures = 0 }: Job): boolean {
  return failures >= 2;
}

function perform(job: Exclude<Job, RoundJob>, context: JobContext): Promise<Sequel> {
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
export function jobRunner(services: Services, installations: Installations): Work {
  const { log, metrics } = services;

  function retry(job: Job, error: unknown, held = 0): Again {
    const failures = (job.failures ?? 0) + 1;
    const delay = Math.round(Math.max(backOff(failures), held));
    metrics.jobs.inc({ kind: job.kind, result: "failed" });
    log.warn({ job: keyOf(job), installation: job.installation, err: error, failures, delay }, "will retry");
    return { job: { ...job, failures }, delay };
  }

  function end(job: Job, result: "done" | "gone"): undefined {
    metrics.jobs.inc({ kind: job.kind, result });
    if (result === "gone") log.info({ job: keyOf(job), installation: job.installation }, "gone, so not retried");
  }

  async function run(job: Exclude<Job, RoundJob>, context: JobContext): Promise<Again | undefined> {
    const sequel = await perform(job, context).catch((failed: unknown) => ({ job, failed }));
    if (!sequel || "delay" in sequel) {
      end(job, "done");
      return sequel && { job: { ...sequel.job, failures: 0 }, delay: sequel.delay };
    }
    const held = Math.max(context.allowance.heldFor("rest"), context.allowance.heldFor("graphql"));
    const status = statusOf(sequel.failed) ?? 0;
    if (held === 0 && (status === 403 || status === 404)) installations.distrust(job.installation);
    if (held === 0 && status < 500 && "repository" in job && lasting(job)) {
      const { connection } = context.open(job.repository);
      if (await isGone(services.app, connection, job.installation)) return end(job, "gone");
    }
    return retry(sequel.job, sequel.failed, held);
  }

  return async (job, holdsLock) => {
    try {
      if (job.kind === "round") return await startSweeps(services).then(() => end(job, "done"));
      const used = await installations.use(job.installation, job.share, (access) =>
        run(job, { ...services, ...access, holdsLock }),
      );
      if ("result" in used) return used.result;
      if ("gone" in used) return lasting(job) ? end(job, "gone") : retry(job, used.gone);
      metrics.jobs.inc({ kind: job.kind, result: "postponed" });
      return { job, delay: used.wait };
    } catch (error) {
      return retry(job, error);
    }
  };
}
