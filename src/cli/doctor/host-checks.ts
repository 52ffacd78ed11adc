import { listedTeams } from "../../policy/listed-teams.ts";
import { type Diagnosis, diagnosis, given, ok } from "./diagnosis.ts";
import type { Examination } from "./examine.ts";
import { givenPolicy } from "./policy-checks.ts";
import type { Survey } from "./survey-workflows.ts";

const REWRITE = "write the workflows afresh with `ordergate init --force`.";

/** An App's check comes from a server, unless a workflow borrows the App's token. */
function servedByAction({ app }: Examination, { files, appToken }: Survey): boolean {
  return files.length > 0 && (appToken || !app);
}

function workflowFaults(
  { settings }: Examination,
  { direct, events, retargets, movable, exposedKey }: Survey,
): Diagnosis[] {
  const own = direct.filter((event) => ["pull_request", "pull_request_review", "merge_group"].includes(event));
  const targetOnly = events.includes("pull_request_target") && !events.includes("pull_request");
  return [
    !events.some((event) => event === "pull_request" || event === "pull_request_target")
      ? diagnosis("failed", "No workflow runs the gate when a pull request opens or is pushed to.", REWRITE)
      : !retargets &&
        diagnosis("failed", "The gate does not run on `edited`, so a pass outlives a change of target.", REWRITE),
    !events.includes("pull_request_review") &&
      diagnosis("failed", "Reviews don't reach the gate, so a pass outlives a rejection.", REWRITE),
    own.length > 0 &&
      diagnosis("warning", `On ${own.join(" and ")} the gate runs from the pull request's own workflow file.`, REWRITE),
    targetOnly &&
      !settings.private &&
      diagnosis(
        "warning",
        "GitHub blocks pull_request_target on public repositories unless an Actions policy allows it.",
        "run `ordergate init --force --visibility public`.",
      ),
    !direct.includes("schedule") && diagnosis("warning", "No schedule catches the changes that start no run.", REWRITE),
    exposedKey &&
      diagnosis(
        "warning",
        "The job with app-token has no environment, so anyone who can push can read the App's key.",
        "keep the key in an environment that is limited to the default branch.",
      ),
    movable.length > 0 &&
      diagnosis("warning", `Whoever can move ${movable.join(", ")} controls the gate.`, "name a commit after the @."),
  ].filter((fault) => fault !== false);
}

export function checkWorkflows(examination: Examination): Diagnosis[] {
  return given(examination.workflows, (survey) => {
    const namesakes = survey.namesakes.map((file) =>
      diagnosis(
        "warning",
        `A job in ${file} is named ordergate, so GitHub can take its result for the gate's.`,
        "rename the job.",
      ),
    );
    if (survey.files.length === 0 && !examination.app) {
      return [
        diagnosis(
          "unknown",
          "No App posts the gate, and no workflow on the default branch is seen to run it.",
          "run `ordergate init`, and push what it writes.",
        ),
        ...namesakes,
      ];
    }
    if (!servedByAction(examination, survey)) return namesakes;
    const faults = [...workflowFaults(examination, survey), ...namesakes];
    return faults.length > 0
      ? faults
      : [ok(`${survey.files.join(", ")} runs the default branch's code on pushes, retargets and reviews.`)];
  });
}

export function checkTeams(examination: Examination): Diagnosis[] {
  const { workflows } = examination;
  if (!("known" in workflows) || !servedByAction(examination, workflows.known) || workflows.known.appToken) return [];
  return givenPolicy(examination, (policy) =>
    listedTeams(policy).map((team) =>
      diagnosis(
        "failed",
        `The policy names the team ${team}, which a job's token can't read.`,
        "list logins, or give the Action an app-token.",
      ),
    ),
  );
}

export function checkQueue(examination: Examination): Diagnosis[] {
  const { app } = examination;
  const unserved = (why: string, next: string): Diagnosis[] => [
    diagnosis("failed", `The branch has a merge queue, but ${why}, so its entries wait until they time out.`, next),
  ];
  return given(examination.reports, ({ queue }) => {
    if (!queue) return [ok("The branch has no merge queue.")];
    const served = [ok("The gate serves the merge queue.")];
    return given(examination.workflows, (survey) => {
      if (servedByAction(examination, survey)) {
        return survey.events.includes("merge_group")
          ? served
          : unserved("merge_group does not reach the gate's workflow", REWRITE);
      }
      if (!app) return unserved("no workflow or App is seen to serve it", REWRITE);
      if (queue.apps.some(({ id }) => id === app.id)) return served;
      const next =
        "see that the App has Merge queues: read and the merge_group event, and that the installation has accepted them.";
      if (!("known" in app.events))
        return [diagnosis("unknown", `The token can't see whether the App ${app.slug} hears merge_group.`, next)];
      return app.events.known.includes("merge_group")
        ? served
        : unserved(`the App ${app.slug} does not hear merge_group`, next);
    });
  });
}
