import colors from "picocolors";
import { causeOf } from "../model/failure.ts";
import { worstState } from "../model/decision.ts";
import { codesOf, counted, shortOid } from "../model/finding.ts";
import { kindOf } from "../model/forge-error.ts";
import { blocks } from "../model/result.ts";
import type { Outcome } from "../model/target.ts";
import { runnerLog } from "../report/escape.ts";
import { outcomeName, renderJobSummary } from "../report/job-summary.ts";
import { renderFindings } from "../report/terminal.ts";
import type { Gated } from "./gate-targets.ts";
import type { Picked } from "./pick-target.ts";
import type { Run } from "./runner.ts";

const WRITE_PERMISSIONS = {
  status: "give the job statuses: write, checks: write and pull-requests: write, on an event that may write",
  check: "give the App write access to checks and pull requests",
};

/** Writes the log, the outputs and the summary, and fails the job when the answer could not be left to the gate. */
export async function conclude(run: Run, picked: Picked, results: Gated[], deferred = 0): Promise<void> {
  const { core, host, posts } = run;
  const fail = (message: string): void => core.setFailed(runnerLog(message));
  const outcomes = results.flatMap(({ outcome }) => outcome ?? []);
  const asked = askedFor(picked, outcomes);
  for (const [name, value] of Object.entries(outputsOf(picked, asked))) core.setOutput(name, value);

  for (const result of results) {
    const { outcome, failure, retry } = result;
    const commit = shortOid(result.commit);
    core.info(describe(result));
    if (failure && kindOf(failure) !== "forbidden")
      fail(`Could not publish on ${commit}: ${causeOf(failure)}. Run the job again.`);
    else if (retry === "unreadable" && !outcome) fail(`Could not read ${commit}. Run the job again.`);
    else if (retry === "unreadable") core.warning(`GitHub could not be read for ${commit}. Run the job again.`);
  }
  if (deferred > 0) core.notice(`${counted(deferred, "open head")} left to later runs, to spare the rate limit.`);
  else if (results.length === 0) core.info("No open pull request to judge.");
  if (results.some(({ failure }) => kindOf(failure) === "forbidden")) {
    const remedy = WRITE_PERMISSIONS[posts];
    core.warning(`The token may not publish, so only this job shows the answer. To publish, ${remedy}.`);
    const held = asked.filter(blocks);
    if (held.length > 0) fail(`The gate holds ${held.map(outcomeName).join("; ")}. The job's summary says why.`);
  }

  await core.summary
    .addRaw(renderJobSummary(outcomes, { docsUrl: host.docsUrl }))
    .write()
    .catch((error: Error) => core.warning(runnerLog(`Could not write the summary: ${error.message}`)));
}

function describe({ commit, outcome, written, failure, retry }: Gated): string {
  const why = retry ? "GitHub does not show it" : "it heads no open pull request";
  if (!outcome) return `Nothing to publish on ${shortOid(commit)}: ${why}.`;
  const fate = failure ? "not published" : written ? "published" : "unchanged";
  const line = `${outcomeName(outcome)}: ${outcome.state} (${fate})`;
  const { refusals } = outcome.decisions[0];
  return refusals.length === 0 ? line : `${line}\n${runnerLog(renderFindings(refusals, colors.createColors(false)))}`;
}

/** The outcomes that the run was asked for, without those that it only kept up to date. */
function askedFor({ sweeps, pull, target }: Picked, outcomes: Outcome[]): Outcome[] {
  if (sweeps) return outcomes;
  // When the head has moved, the pull request's answer is on a later commit than the event's.
  const present = outcomes.findLast(
    ({ queue, decisions }) => !queue && decisions.some((decision) => decision.pull.number === pull),
  );
  if (present && pull !== undefined && !target?.queue) return [present];
  return outcomes.filter(({ commit }) => commit === target?.commit);
}

/** The outputs that action.yml declares. */
function outputsOf({ sweeps, pull }: Picked, asked: Outcome[]): Record<string, string> {
  const decisions = asked.flatMap((outcome) => outcome.decisions);
  const own = sweeps ? undefined : decisions.find((one) => pull === undefined || one.pull.number === pull);
  const results = asked
    .filter(({ queue }) => !(sweeps && queue))
    .flatMap(({ commit, decisions }) =>
      decisions.map(({ pull: { number }, state, refusals }) => ({
        number,
        commit,
        state,
        refusals: codesOf(refusals),
      })),
    );
  return {
    state: worstState(asked) ?? "none",
    refusals: JSON.stringify(codesOf((own ? [own] : decisions).flatMap(({ refusals }) => refusals))),
    record: JSON.stringify(own?.order?.record ?? {}),
    subject: own?.subject ?? "",
    results: JSON.stringify(results),
  };
}
