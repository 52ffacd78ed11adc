import colors from "picocolors";
import { causeOf } from "../model/cause-of.ts";
import { kindOf } from "../model/forge-error.ts";
import { counted, shortOid } from "../model/finding.ts";
import { blocks } from "../model/result.ts";
import { outcomeName, renderJobSummary } from "../report/job-summary.ts";
import { runnerLog } from "../report/escape.ts";
import { renderFindings } from "../report/terminal.ts";
import type { Gated } from "./gate-targets.ts";
import type { Inputs } from "./inputs.ts";
import { askedFor, outputsOf } from "./outputs.ts";
import type { Picked } from "./pick-targets.ts";
import type { Run } from "./runner.ts";
import type { Swept } from "./sweep.ts";

const WRITE_PERMISSIONS = {
  status: "give the job statuses: write, checks: write and pull-requests: write, on an event that may write",
  check: "give the App write access to checks and pull requests",
};

function log(core: Run["core"], { commit, outcome, written, failure, retry }: Gated): void {
  if (!outcome) {
    const why = retry ? "GitHub does not show it" : "it heads no open pull request";
    core.info(`Nothing to publish on ${shortOid(commit)}: ${why}.`);
    return;
  }
  const fate = failure ? "not published" : written ? "published" : "unchanged";
  core.info(`${outcomeName(outcome)}: ${outcome.state} (${fate})`);
  const { refusals } = outcome.decisions[0];
  if (refusals.length > 0) core.info(runnerLog(renderFindings(refusals, colors.createColors(false))));
}

/** Writes the log, the outputs and the summary, and fails the job when the answer could not be left to the gate. */
export async function conclude({ core, host }: Run, picked: Picked, swept: Swept, as: Inputs["as"]): Promise<void> {
  const { results, deferred } = swept;
  const fail = (message: string): void => core.setFailed(runnerLog(message));
  const isReadOnly = ({ failure }: Gated): boolean => kindOf(failure) === "forbidden";
  const outcomes = results.flatMap(({ outcome }) => outcome ?? []);
  for (const result of results) log(core, result);
  if (results.length + deferred === 0) core.info("No open pull request to judge.");
  if (deferred > 0) core.notice(`${counted(deferred, "open head")} left to later runs, to spare the rate limit.`);
  for (const [name, value] of Object.entries(outputsOf(picked, outcomes))) core.setOutput(name, value);

  for (const result of results) {
    const { commit, outcome, failure, retry } = result;
    if (failure && !isReadOnly(result))
      fail(`Could not publish on ${shortOid(commit)}: ${causeOf(failure)}. Run the job again.`);
    else if (retry === "unreadable" && !outcome) fail(`Could not read ${shortOid(commit)}. Run the job again.`);
    else if (retry === "unreadable")
      core.warning(`GitHub could not be read for ${shortOid(commit)}. Run the job again.`);
  }
  if (results.some(isReadOnly)) {
    core.warning(`The token may not publish, so only this job shows the answer. To publish, ${WRITE_PERMISSIONS[as]}.`);
    const held = askedFor(picked, outcomes).filter(blocks);
    if (held.length > 0) fail(`The gate holds ${held.map(outcomeName).join("; ")}. The job's summary says why.`);
  }

  await core.summary
    .addRaw(renderJobSummary(outcomes, { docsUrl: host.docsUrl }))
    .write()
    .catch((error: Error) => core.warning(runnerLog(`Could not write the summary: ${error.message}`)));
}
