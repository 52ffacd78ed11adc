import { parse } from "yaml";
import type { Connection } from "../api/connection.ts";
import { queryField } from "../api/query.ts";
import { variable } from "../api/selection.ts";
import { GATE_NAME } from "../results/result-names.ts";

/** An Action, as a step's `uses` names it. */
export interface ActionReference {
  owner: string;
  name: string;
  /** `owner/name`, and the folder in it if there is one. */
  path: string;
  ref: string;
}

export function parseActionReference(text: string): ActionReference | undefined {
  const [, path, owner, name, ref] = /^((\w[\w-]*)\/([\w.-]+)(?:\/[\w.-]+)*)@(\w[\w./+-]*)$/.exec(text.trim()) ?? [];
  return path && owner && name && ref ? { owner, name, path, ref } : undefined;
}

export function isPinned({ ref }: ActionReference): boolean {
  return /^[0-9a-f]{40}$/.test(ref);
}

export interface Survey {
  /** The workflows that run the Action. */
  files: string[];
  /** The events that start them. */
  direct: string[];
  /** Those, and the events that reach them through `workflow_run`. */
  events: string[];
  /** The kinds of change to a pull request that reach them, besides those that do by default. */
  pullTypes: string[];
  /** The paths whose change starts them, where they name any. */
  pushPaths: string[];
  /** The labels of the runners that they and their relays ask for. */
  runners: string[];
  appToken: boolean;
  /** Whether a job has the App's token without an environment, which alone can keep a secret from other branches. */
  exposedKey: boolean;
  /** The environments of the jobs that have it. */
  environments: string[];
  /** Every job that names one of those, with its file. */
  jobsWithKey: string[];
  /** Whether a job's environment makes each run a deployment. */
  deploys: boolean;
  /** The copies of the Action that they use. */
  actions: ActionReference[];
  /** Workflows with a job that has the gate's name. */
  namesakes: string[];
}

type Mapping = Record<string, unknown>;

function mapping(value: unknown): Mapping {
  return typeof value === "object" && value !== null ? (value as Mapping) : {};
}

function strings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

/** GitHub runs no workflow that doesn't parse, so such a file serves nothing. */
function parsed(text: string): Mapping {
  try {
    return mapping(parse(text, { logLevel: "error" }));
  } catch {
    return {};
  }
}

/** `on` is a name, a list of names, or a mapping from names to their settings. */
function triggersOf(on: unknown): Mapping {
  return typeof on === "string" || Array.isArray(on)
    ? Object.fromEntries(strings(on).map((name) => [name, {}]))
    : mapping(on);
}

/** Each owner hosts the Action under a name of their choosing, so the id that `init` gives its step counts too. */
function gateSteps(job: Mapping): Mapping[] {
  const steps = [job.steps].flat().map(mapping);
  return steps.filter(
    ({ id, uses }) => typeof uses === "string" && (id === GATE_NAME || /\/[^@]*ordergate/i.test(uses)),
  );
}

/** What some workflows, each a file's name and its text, do for the gate. */
export function surveyWorkflows(files: [string, string][]): Survey {
  const workflows = files.map(([file, text]) => {
    const workflow = parsed(text);
    const jobs = Object.entries(mapping(workflow.jobs)).map(([id, job]): Mapping => ({ name: id, ...mapping(job) }));
    const gateJobs = jobs.filter((job) => gateSteps(job).length > 0);
    return { file, name: workflow.name, triggers: triggersOf(workflow.on), jobs, gateJobs };
  });
  const gates = workflows.filter(({ gateJobs }) => gateJobs.length > 0);
  const followed: unknown[] = gates.flatMap(({ triggers }) => strings(mapping(triggers.workflow_run).workflows));
  const relays = workflows.filter(({ name }) => followed.includes(name));
  const triggers = [...gates, ...relays].map((workflow) => workflow.triggers);
  const jobs = gates.flatMap(({ gateJobs }) => gateJobs);
  const lent = jobs.filter((job) => gateSteps(job).some((step) => "app-token" in mapping(step.with)));
  const environmentOf = ({ environment }: Mapping): string[] => strings(mapping(environment).name ?? environment);
  const environments = [...new Set(lent.flatMap(environmentOf))];
  const hasKey = (job: Mapping): boolean =>
    environments.some((name) => name.toLowerCase() === environmentOf(job)[0]?.toLowerCase());
  return {
    files: gates.map(({ file }) => file),
    direct: gates.flatMap((gate) => Object.keys(gate.triggers)),
    events: triggers.flatMap(Object.keys),
    pullTypes: triggers
      .flatMap((on) => [on.pull_request, on.pull_request_target])
      .flatMap((trigger) => strings(mapping(trigger).types)),
    pushPaths: gates.flatMap((gate) => strings(mapping(gate.triggers.push).paths)),
    runners: [...jobs, ...relays.flatMap((relay) => relay.jobs)].flatMap((job) => strings(job["runs-on"])),
    appToken: lent.length > 0,
    exposedKey: lent.some(({ environment }) => !environment),
    environments,
    jobsWithKey: workflows.flatMap(({ file, jobs }) =>
      jobs.filter(hasKey).map(({ name }) => `${String(name)} in ${file}`),
    ),
    deploys: jobs.some(({ environment }) => environment && mapping(environment).deployment !== false),
    actions: jobs.flatMap(gateSteps).flatMap(({ uses }) => parseActionReference(String(uses)) ?? []),
    namesakes: workflows.filter((each) => each.jobs.some(({ name }) => name === GATE_NAME)).map(({ file }) => file),
  };
}

export async function readWorkflows(connection: Connection, branch: string): Promise<Survey> {
  type Folder = { entries?: { name: string; object: { text?: string | null } | null }[] };
  const field = `object(expression: ${variable(`refs/heads/${branch}:.github/workflows`)}) {
    ... on Tree { entries { name object { ... on Blob { text } } } } }`;
  const entries = (await queryField<Folder>(connection, "Workflows", field))?.entries ?? [];
  const files = entries.filter(({ name }) => /\.ya?ml$/.test(name));
  return surveyWorkflows(files.map(({ name, object }) => [name, object?.text ?? ""]));
}
