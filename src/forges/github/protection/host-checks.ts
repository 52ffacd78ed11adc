import picomatch from "picomatch";
import { type Check, type Diagnosis, failed, ok, unknown, warning } from "../../../model/diagnosis.ts";
import { quoted } from "../../../model/finding.ts";
import { listedTeams, type Policy } from "../../../model/policy.ts";
import { POLICY_PATHS } from "../conventions.ts";
import { admitOnly, readPatterns } from "../install/environment.ts";
import type { Examination } from "./protection.ts";
import { readEvents, whyIdle } from "./read-reports.ts";
import { eventsOf, parseAction, settingOf, type Survey } from "./read-workflows.ts";
import { holdsCopilotRuns, readObstacle } from "./settings.ts";

const REWRITE = "write the workflows afresh with `ordergate init --force`.";
const INSTALL = "run `ordergate install`.";

/** An App's check comes from a server, unless a workflow borrows the App's token. */
function servedByAction({ app }: Examination, { gates, appToken }: Survey): boolean {
  return gates.length > 0 && (appToken || !app);
}

async function* eventFaults({ connection, settings, byCopilot }: Examination, { gates, relays }: Survey): Check {
  const all = [...gates, ...relays];
  const [direct, events] = [eventsOf(gates), eventsOf(all)];
  const [onPull, onTarget] = [events.includes("pull_request"), events.includes("pull_request_target")];
  const types = [...settingOf(all, "pull_request", "types"), ...settingOf(all, "pull_request_target", "types")];
  if (!onPull && !onTarget)
    yield failed("No workflow runs the gate when a pull request opens or is pushed to.", REWRITE);
  else if (!types.includes("edited"))
    yield failed("The gate does not run on `edited`, so a pass outlives a change of target.", REWRITE);
  if (!events.includes("pull_request_review"))
    yield failed("Reviews don't reach the gate, so a pass outlives a rejection.", REWRITE);
  const own = direct.filter((event) => ["pull_request", "pull_request_review", "merge_group"].includes(event));
  if (own.length > 0)
    yield warning(`On ${own.join(" and ")} the gate runs from the pull request's own workflow file.`, REWRITE);
  if (onTarget && !onPull && !settings.private) {
    const next = "run `ordergate init --force --visibility public`.";
    yield warning("GitHub blocks pull_request_target on public repositories unless an Actions policy allows it.", next);
  }
  if (!direct.includes("schedule")) yield warning("No schedule catches the changes that start no run.", REWRITE);
  const paths = settingOf(gates, "push", "paths");
  const unwatched = POLICY_PATHS.filter((path) => paths.length > 0 && !picomatch.isMatch(path, paths, { dot: true }));
  if (unwatched.length > 0)
    yield warning(`A change to ${unwatched.join(" or ")} starts no run, so passes outlive the policy.`, REWRITE);
  const onReady = types.includes("ready_for_review");
  if (byCopilot && !(onTarget && onReady) && (await holdsCopilotRuns(connection))) {
    yield warning(
      "The workflow runs that Copilot causes wait for a person's approval, so its pushes get no answer until someone acts.",
      onReady
        ? "approve the runs, review the pull request or mark it ready. Or let its runs start unapproved, in the repository's Copilot settings."
        : REWRITE,
    );
  }
}

async function* jobFaults({ connection, settings }: Examination, survey: Survey): Check {
  const jobs = survey.jobs.filter(({ gates }) => gates.length > 0);
  const runners = [...jobs, ...survey.relays.flatMap((relay) => relay.jobs)].flatMap((job) => job.runners);
  const hosted = [...new Set(runners)].filter((label) => /^(ubuntu|windows|macos)-/.test(label));
  if (settings.enterpriseServer && hosted.length > 0) {
    yield warning(
      `Enterprise Server has no ${hosted.join(" or ")}, so the jobs wait unless a runner of your own has that label.`,
      "run `ordergate init --force --runs-on self-hosted`, or name your runners' label there.",
    );
  }
  if (jobs.some(({ appToken, environment }) => appToken && !environment)) {
    const next = "keep the key in an environment that is limited to the default branch.";
    yield warning("The job with app-token has no environment, so anyone who can push can read the App's key.", next);
  }
  if (!settings.enterpriseServer && jobs.some(({ deploys }) => deploys)) {
    const next = "write it as `environment: { name: ordergate, deployment: false }`.";
    yield warning("The job's environment announces a deployment on every run.", next);
  }
  for (const action of jobs.flatMap(({ gates }) => gates).flatMap((uses) => parseAction(uses) ?? [])) {
    const { owner, name, path, ref, isPinned } = action;
    if (!isPinned) yield warning(`Whoever can move ${path}@${ref} controls the gate.`, "name a commit after the @.");
    const obstacle = await readObstacle(connection, settings, action);
    if (obstacle === "not public") {
      const next = "make it public, or copy the Action into this repository with `ordergate init --force`.";
      yield failed(`A public repository can only use a public Action, and ${owner}/${name} is not one.`, next);
    } else if (obstacle) {
      const next = "allow that in its Settings > Actions > General > Access.";
      yield failed(`${owner}/${name} is private, and lets no other repository use its Action.`, next);
    }
  }
}

async function* workflowFaults(seen: Examination, survey: Survey): Check {
  const { connection, app, unseen } = seen;
  if (servedByAction(seen, survey)) {
    yield* eventFaults(seen, survey);
    yield* jobFaults(seen, survey);
  } else if (app) {
    const idle = survey.gates.length === 0 && (await whyIdle(connection, app));
    if (idle) yield failed(idle, INSTALL);
  } else {
    const { message, next } = unseen ?? {
      message: "No App posts the gate, and no workflow on the default branch is seen to run it.",
      next: "run `ordergate install`, or `ordergate init` and push what it writes.",
    };
    yield unknown(message, next);
  }
  for (const { file } of survey.jobs.filter(({ name }) => name === "ordergate")) {
    yield warning(
      `A job in ${file} is named ordergate, so GitHub can take its result for the gate's.`,
      "rename the job.",
    );
  }
}

async function* checkWorkflows(seen: Examination): Check {
  const survey = await seen.workflows;
  let isSound = servedByAction(seen, survey);
  for await (const fault of workflowFaults(seen, survey)) {
    isSound = false;
    yield fault;
  }
  const files = survey.gates.map(({ file }) => file).join(", ");
  if (isSound) yield ok(`${files} runs the default branch's code on pushes, retargets and reviews.`);
}

/** A workflow on any branch that may use the environment can read the key, and post the gate's check with it. */
async function* checkKey({ connection, settings, workflows, appToken }: Examination): Check {
  const { jobs = [] } = appToken ? await workflows : {};
  const only = quoted(settings.defaultBranch);
  for (const name of new Set(jobs.flatMap((job) => (job.appToken && job.environment) || []))) {
    const where = `environment ${quoted(name)}`;
    const patterns = await readPatterns(connection, name);
    const readers = jobs.filter(({ environment }) => environment?.toLowerCase() === name.toLowerCase());
    if (!patterns) yield failed(`There is no ${where} to hold the App's key.`, INSTALL);
    else if (!admitOnly(patterns, settings.defaultBranch)) {
      const next = `limit it to ${only}, as \`ordergate install\` does, and replace the App's key.`;
      yield warning(`The ${where} is not limited to ${only}, so another branch may read the App's key.`, next);
    } else if (readers.length > 1) {
      const named = readers.map((job) => `${String(job.name)} in ${job.file}`).join(", ");
      const next = "take the environment out of all but the gate's job, and replace the App's key.";
      yield warning(`More than the gate's job can read the App's key: ${named}.`, next);
    } else yield ok(`Only ${only} can use the App's key, in the ${where}.`);
  }
}

async function* checkTeams(seen: Examination, policy?: Policy): Check {
  const next = "list logins, or give the Action an App's token with `ordergate init --force --app-token`.";
  for (const team of policy && !seen.appToken ? listedTeams(policy) : []) {
    if (servedByAction(seen, await seen.workflows))
      yield failed(`The policy names the team ${team}, which a job's token can't read.`, next);
  }
}

async function* checkQueue(seen: Examination): Check {
  const { connection, app, unseen } = seen;
  const { queue } = await seen.reports;
  if (!queue) return yield ok("The branch has no merge queue.");
  if (queue === "hidden") return yield unknown("The token can't see merge queues.", "give it Merge queues: read.");
  const served = ok("The gate serves the merge queue.");
  const unserved = (why: string, next = REWRITE): Diagnosis =>
    failed(`The branch has a merge queue, but ${why}, so its entries wait until they time out.`, next);

  const survey = await seen.workflows;
  if (servedByAction(seen, survey)) {
    const events = eventsOf([...survey.gates, ...survey.relays]);
    return yield events.includes("merge_group") ? served : unserved("merge_group does not reach the gate's workflow");
  }
  if (!app)
    return yield unseen ? unknown(unseen.message, unseen.next) : unserved("no workflow or App is seen to serve it");
  if (queue.apps.some(({ id }) => id === app.id)) return yield served;
  const events = await readEvents(connection, app);
  const next =
    "see that the App has Merge queues: read and the merge_group event, and that the installation has accepted them.";
  if (!events) return yield unknown(`The token can't see whether the App ${app.slug} hears merge_group.`, next);
  yield events.includes("merge_group") ? served : unserved(`the App ${app.slug} does not hear merge_group`, next);
}

function checkTitles({ settings: { titles } }: Examination, policy: Policy): Diagnosis {
  const lost = "so a merge from GitHub's button or queue may not have the task as its subject.";
  if (policy.title !== "sync")
    return warning(`Titles are not kept equal to tasks, ${lost}`, "set `title: sync` in the policy.");
  if (!titles) {
    const next = "run this with an admin's token. A fine-grained one needs Contents: write.";
    return unknown("The token can't see the merge subject settings.", next);
  }
  if (titles.wrong.length === 0) return ok("The task becomes the subject of merge and squash commits.");
  return warning(
    `The title is not the subject of ${titles.wrong.join(" and ")} commits, ${lost}`,
    "run `ordergate protect`.",
  );
}

/** The checks of whatever posts the gate: the Action, or a server. */
export function hostChecks(seen: Examination, policy?: Policy): Record<string, Check> {
  return {
    workflows: checkWorkflows(seen),
    key: checkKey(seen),
    teams: checkTeams(seen, policy),
    queue: checkQueue(seen),
    titles: policy ? [checkTitles(seen, policy)] : [],
  };
}
