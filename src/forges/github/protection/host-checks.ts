import picomatch from "picomatch";
import { failed, given, ok, unknown, warning, type Diagnosis } from "../../../model/diagnosis.ts";
import type { Fact } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import { listedTeams, type Policy } from "../../../model/policy.ts";
import { POLICY_PATHS } from "../conventions.ts";
import type { Examination } from "./protection.ts";
import { whyIdle } from "./read-reports.ts";
import { isPinned, type Survey } from "./read-workflows.ts";
import { servesRepository } from "./settings.ts";

const REWRITE = "write the workflows afresh with `ordergate init --force`.";

/** An App's check comes from a server, unless a workflow borrows the App's token. */
function servedByAction({ app }: Examination, { files, appToken }: Survey): boolean {
  return files.length > 0 && (appToken || !app);
}

/** Where no App is seen to post the gate, the token may be the reason. */
function unseenApp({ reports }: Examination): Diagnosis | undefined {
  const unseen = "known" in reports ? reports.known.pulls.unseen : undefined;
  return unseen && unknown(unseen.message, unseen.next);
}

function eventFaults({ settings, copilotWaits }: Examination, survey: Survey): (Diagnosis | false)[] {
  const { direct, events, pullTypes, pushPaths } = survey;
  const own = direct.filter((event) => ["pull_request", "pull_request_review", "merge_group"].includes(event));
  const onTarget = events.includes("pull_request_target");
  const unwatched = POLICY_PATHS.filter((path) => !picomatch.isMatch(path, pushPaths, { dot: true }));
  return [
    !onTarget && !events.includes("pull_request")
      ? failed("No workflow runs the gate when a pull request opens or is pushed to.", REWRITE)
      : !pullTypes.includes("edited") &&
        failed("The gate does not run on `edited`, so a pass outlives a change of target.", REWRITE),
    !events.includes("pull_request_review") &&
      failed("Reviews don't reach the gate, so a pass outlives a rejection.", REWRITE),
    own.length > 0 &&
      warning(`On ${own.join(" and ")} the gate runs from the pull request's own workflow file.`, REWRITE),
    onTarget &&
      !events.includes("pull_request") &&
      !settings.private &&
      warning(
        "GitHub blocks pull_request_target on public repositories unless an Actions policy allows it.",
        "run `ordergate init --force --visibility public`.",
      ),
    !direct.includes("schedule") && warning("No schedule catches the changes that start no run.", REWRITE),
    pushPaths.length > 0 &&
      unwatched.length > 0 &&
      warning(`A change to ${unwatched.join(" or ")} starts no run, so passes outlive the policy.`, REWRITE),
    copilotWaits &&
      !(onTarget && pullTypes.includes("ready_for_review")) &&
      warning(
        "The workflow runs that Copilot causes wait for a person's approval, so its pushes get no answer until someone acts.",
        pullTypes.includes("ready_for_review")
          ? "approve the runs, review the pull request or mark it ready. Or let its runs start unapproved, in the repository's Copilot settings."
          : REWRITE,
      ),
  ];
}

function jobFaults({ settings }: Examination, survey: Survey): (Diagnosis | false)[] {
  const hosted = [...new Set(survey.runners.filter((label) => /^(ubuntu|windows|macos)-/.test(label)))];
  const movable = survey.actions.filter((action) => !isPinned(action));
  return [
    settings.enterpriseServer &&
      hosted.length > 0 &&
      warning(
        `Enterprise Server has no ${hosted.join(" or ")}, so the jobs wait unless a runner of your own has that label.`,
        "run `ordergate init --force --runs-on self-hosted`, or name your runners' label there.",
      ),
    survey.exposedKey &&
      warning(
        "The job with app-token has no environment, so anyone who can push can read the App's key.",
        "keep the key in an environment that is limited to the default branch.",
      ),
    survey.deploys &&
      !settings.enterpriseServer &&
      warning(
        "The job's environment announces a deployment on every run.",
        "write it as `environment: { name: ordergate, deployment: false }`.",
      ),
    ...movable.map(({ path, ref }) =>
      warning(`Whoever can move ${path}@${ref} controls the gate.`, "name a commit after the @."),
    ),
  ];
}

function copyFaults({ settings, copies }: Examination): Diagnosis[] {
  return given(copies, (known) =>
    known.flatMap(({ repository, sharing }) => {
      if (!servesRepository(sharing, settings)) {
        const message = `A public repository can only use a public Action, and ${repository} is not one.`;
        return failed(
          message,
          "make it public, or copy the Action into this repository with `ordergate init --force`.",
        );
      }
      if (sharing !== "unshared") return [];
      const next = "allow that in its Settings > Actions > General > Access.";
      return failed(`${repository} is private, and lets no other repository use its Action.`, next);
    }),
  );
}

export function checkWorkflows(examination: Examination): Diagnosis[] {
  return given(examination.workflows, (survey) => {
    const namesakes = survey.namesakes.map((file) =>
      warning(`A job in ${file} is named ordergate, so GitHub can take its result for the gate's.`, "rename the job."),
    );
    if (survey.files.length === 0 && !examination.app) {
      const message = "No App posts the gate, and no workflow on the default branch is seen to run it.";
      return [
        unseenApp(examination) ??
          unknown(message, "run `ordergate install`, or `ordergate init` and push what it writes."),
        ...namesakes,
      ];
    }
    const { app } = examination;
    const idle = app && survey.files.length === 0 && whyIdle(app, app.events, survey);
    if (idle) return [failed(idle.message, idle.next), ...namesakes];
    if (!servedByAction(examination, survey)) return namesakes;
    const faults = [
      ...copyFaults(examination),
      ...eventFaults(examination, survey),
      ...jobFaults(examination, survey),
      ...namesakes,
    ].filter((fault) => fault !== false);
    if (faults.length > 0) return faults;
    return [ok(`${survey.files.join(", ")} runs the default branch's code on pushes, retargets and reviews.`)];
  });
}

/** A workflow on any branch that may use the environment can read the key, and post the gate's check with it. */
export function checkKey({ environments, settings, workflows }: Examination): Diagnosis[] {
  const only = quoted(settings.defaultBranch);
  const jobs = "known" in workflows ? workflows.known.jobsWithKey : [];
  return environments.flatMap(({ name, limits }) =>
    given(limits, (known) => {
      const where = `environment ${quoted(name)}`;
      if (!known) return [failed(`There is no ${where} to hold the App's key.`, "run `ordergate install`.")];
      if (known.defaultBranchOnly && jobs.length > environments.length) {
        const next = "take the environment out of all but the gate's job, and replace the App's key.";
        return [warning(`More than the gate's job can read the App's key: ${jobs.join(", ")}.`, next)];
      }
      if (known.defaultBranchOnly) return [ok(`Only ${only} can use the App's key, in the ${where}.`)];
      const next = `limit it to ${only}, as \`ordergate install\` does, and replace the App's key.`;
      return [warning(`The ${where} is not limited to ${only}, so another branch may read the App's key.`, next)];
    }),
  );
}

export function checkTeams(examination: Examination, policy: Fact<Policy | undefined>): Diagnosis[] {
  const { workflows } = examination;
  if (!("known" in workflows) || !servedByAction(examination, workflows.known) || workflows.known.appToken) return [];
  const next = "list logins, or give the Action an App's token with `ordergate init --force --app-token`.";
  return given(policy, (known) =>
    (known ? listedTeams(known) : []).map((team) =>
      failed(`The policy names the team ${team}, which a job's token can't read.`, next),
    ),
  );
}

export function checkQueue(examination: Examination): Diagnosis[] {
  const { app } = examination;
  const served = ok("The gate serves the merge queue.");
  const unserved = (why: string, next = REWRITE): Diagnosis =>
    failed(`The branch has a merge queue, but ${why}, so its entries wait until they time out.`, next);
  const diagnose = (survey: Survey, posters: { id: number }[]): Diagnosis => {
    if (servedByAction(examination, survey)) {
      return survey.events.includes("merge_group")
        ? served
        : unserved("merge_group does not reach the gate's workflow");
    }
    if (!app) return unseenApp(examination) ?? unserved("no workflow or App is seen to serve it");
    if (posters.some(({ id }) => id === app.id)) return served;
    const next =
      "see that the App has Merge queues: read and the merge_group event, and that the installation has accepted them.";
    if (!("known" in app.events))
      return unknown(`The token can't see whether the App ${app.slug} hears merge_group.`, next);
    return app.events.known.includes("merge_group")
      ? served
      : unserved(`the App ${app.slug} does not hear merge_group`, next);
  };
  return given(examination.reports, ({ queue }) => {
    if (!queue) return [ok("The branch has no merge queue.")];
    if (queue === "hidden") return [unknown("The token can't see merge queues.", "give it Merge queues: read.")];
    return given(examination.workflows, (survey) => [diagnose(survey, queue.apps)]);
  });
}

export function checkTitles({ settings: { titles } }: Examination, policy: Fact<Policy | undefined>): Diagnosis[] {
  const lost = "so a merge from GitHub's button or queue may not have the task as its subject.";
  return given(policy, (known) => {
    if (!known) return [];
    if (known.title !== "sync")
      return [warning(`Titles are not kept equal to tasks, ${lost}`, "set `title: sync` in the policy.")];
    if (!titles) {
      const next = "run this with an admin's token. A fine-grained one needs Contents: write.";
      return [unknown("The token can't see the merge subject settings.", next)];
    }
    if (titles.wrong.length === 0) return [ok("The task becomes the subject of merge and squash commits.")];
    return [
      warning(
        `The title is not the subject of ${titles.wrong.join(" and ")} commits, ${lost}`,
        "run `ordergate protect`.",
      ),
    ];
  });
}
