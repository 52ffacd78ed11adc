import { judgeCommit } from "../../engine/evaluate/judge-commit.ts";
import type { Outcome, Target } from "../../model/target.ts";
import { letsMerge } from "../../model/decision.ts";
import { codesOf } from "../../model/finding.ts";
import { statusOf } from "../../forges/github/api/status-of.ts";
import { backOff } from "../back-off.ts";
import type { CommitJob } from "../job.ts";
import type { JobContext, Sequel } from "./job-context.ts";
import { DOUBT_MS, postAnswer, type Posting } from "./post-answer.ts";

/** Tries for what may never come right: an event that GitHub doesn't show, or a title that it won't set. */
export const MAX_LAGS = 4;

/** Judges a commit afresh, publishes the answer, and says when to look again. */
export async function judge(job: CommitJob, context: JobContext): Promise<Sequel> {
  const started = performance.now();
  const { connection, forge } = context.open(job.repository);
  const { outcome, followUps, retry } = await judgeCommit(forge, job.target);
  const next = { ...job };
  let posting: Posting | undefined;
  if (outcome) {
    posting = await postAnswer(job, outcome, connection, context);
    const { result, failure } = posting;
    record(job, outcome, result, performance.now() - started, context);
    if (result === "written") next.force = false;
    if (result !== "abandoned")
      next.withdrawn = retry === "unreadable" && result !== "failed" && !letsMerge(outcome.state);
    if ((statusOf(failure) ?? 0) >= 500) next.doubtedAt = Date.now();
  }

  const left = (job.alsoPrevious ?? []).map((commit): Target => ({ commit, pulls: [] }));
  const { installation, repository, share } = job;
  try {
    for (const target of [...followUps, ...left]) {
      await context.enqueue({ kind: "commit", installation, repository, share, target });
    }
    next.alsoPrevious = [];
  } catch (failed) {
    return { job: next, failed };
  }

  const unknownCommit = statusOf(posting?.failure) === 422 && /no commit found/i.test(String(posting?.failure));
  if (!unknownCommit && (posting?.failure || retry === "unreadable")) {
    const cause = outcome?.decisions
      .flatMap(({ refusals }) => refusals)
      .find(({ code }) => code === "forge-unreadable");
    return { job: next, failed: posting?.failure ?? new Error(cause?.message ?? "GitHub could not be read.") };
  }
  const lags = (job.lags ?? 0) + 1;
  if ((retry || unknownCommit || posting?.titleFailed) && lags <= MAX_LAGS)
    return { job: { ...next, lags }, delay: backOff(lags) };
  // An unanswered write may land over a newer one, so look again, less and less often.
  const doubted = Date.now() - (next.doubtedAt ?? 0);
  return doubted < DOUBT_MS ? { job: next, delay: Math.max(1000, 2 * doubted) } : undefined;
}

function record(
  job: CommitJob,
  outcome: Outcome,
  result: Posting["result"],
  ms: number,
  { log, metrics }: JobContext,
): void {
  const { state, commit, decisions } = outcome;
  const { installation, repository, share } = job;
  metrics.decisions.inc({ state, result });
  metrics.decisionSeconds.observe(ms / 1000);
  log.info(
    {
      installation,
      repository: `${repository.owner}/${repository.name}`,
      commit,
      pulls: decisions.flatMap(({ pull }) => pull.number ?? []),
      state,
      refusals: codesOf(decisions[0].refusals),
      result,
      cause: share ?? "event",
      ms: Math.round(ms),
    },
    "decision",
  );
}
