import { parse } from "yaml";
import type { Connection } from "../api/client.ts";
import { queryField } from "../api/query.ts";
import { variable } from "../api/selection.ts";
import { GATE_NAME } from "../results/result-names.ts";

/** An Action, as a step's `uses` names it. */
interface Action {
  owner: string;
  name: string;
  /** `owner/name`, and the folder in it if there is one. */
  path: string;
  ref: string;
  isPinned: boolean;
}

export function parseAction(text: string): Action | undefined {
  const [, path, owner, name, ref] = /^((\w[\w-]*)\/([\w.-]+)(?:\/[\w.-]+)*)@(\w[\w./+-]*)$/.exec(text.trim()) ?? [];
  return path && owner && name && ref ? { owner, name, path, ref, isPinned: /^[0-9a-f]{40}$/.test(ref) } : undefined;
}

interface Job {
  file: string;
  name: unknown;
  runners: string[];
  environment?: string;
  /** Its environment makes each run a deployment. */
  deploys: boolean;
  /** The `uses` of its steps that run the gate. */
  gates: string[];
  appToken: boolean;
}

interface Workflow {
  file: string;
  name: unknown;
  /** The settings of each event that starts it. */
  on: Mapping;
  jobs: Job[];
}

export interface Survey {
  /** The workflows that run the Action. */
  gates: Workflow[];
  /** Those whose end starts one of them, by `workflow_run`. */
  relays: Workflow[];
  /** Of every workflow. */
  jobs: Job[];
  appToken: boolean;
}

type Mapping = Record<string, unknown>;

function mapping(value: unknown): Mapping {
  return typeof value === "object" && value !== null ? (value as Mapping) : {};
}

function strings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

export function eventsOf(workflows: Workflow[]): string[] {
  return workflows.flatMap(({ on }) => Object.keys(on));
}

/** What these workflows list under one setting of an event, such as the `paths` of `push`. */
export function settingOf(workflows: Workflow[], event: string, setting: string): string[] {
  return workflows.flatMap(({ on }) => strings(mapping(on[event])[setting]));
}

/** GitHub runs no workflow that doesn't parse, so such a file serves nothing. */
function parsed(text: string): Mapping {
  try {
    return mapping(parse(text, { logLevel: "error" }));
  } catch {
    return {};
  }
}

function jobOf(file: string, id: string, { name = id, environment, ...job }: Mapping): Job {
  // Each owner hosts the Action under a name of their choosing, so the id that `init` gives its step counts too.
  const steps = [job.steps]
    .flat()
    .map(mapping)
    .filter(({ id, uses }) => typeof uses === "string" && (id === GATE_NAME || /\/[^@]*ordergate/i.test(uses)));
  return {
    file,
    name,
    runners: strings(job["runs-on"]),
    environment: strings(mapping(environment).name ?? environment)[0],
    deploys: Boolean(environment) && mapping(environment).deployment !== false,
    gates: steps.map(({ uses }) => String(uses)),
    appToken: steps.some((step) => "app-token" in mapping(step.with)),
  };
}

/** What some workflows, by their files' names, do for the gate. */
export function surveyWorkflows(texts: Record<string, string>): Survey {
  const all = Object.entries(texts).map(([file, text]): Workflow => {
    const { name, on, jobs } = parsed(text);
    // `on` may also be a name, or a list of names.
    const named = strings(on).map((event) => [event, {}] as const);
    return {
      file,
      name,
      on: named.length > 0 ? Object.fromEntries(named) : mapping(on),
      jobs: Object.entries(mapping(jobs)).map(([id, job]) => jobOf(file, id, mapping(job))),
    };
  });
  const gates = all.filter(({ jobs }) => jobs.some((job) => job.gates.length > 0));
  const followed: unknown[] = settingOf(gates, "workflow_run", "workflows");
  const relays = all.filter(({ name }) => followed.includes(name));
  const jobs = all.flatMap((workflow) => workflow.jobs);
  return { gates, relays, jobs, appToken: jobs.some((job) => job.appToken) };
}

export async function readWorkflows(connection: Connection, branch: string): Promise<Survey> {
  type Folder = { entries?: { name: string; object: { text?: string | null } | null }[] };
  const field = `object(expression: ${variable(`refs/heads/${branch}:.github/workflows`)}) {
    ... on Tree { entries { name object { ... on Blob { text } } } } }`;
  const entries = (await queryField<Folder>(connection, "Workflows", field))?.entries ?? [];
  const files = entries.filter(({ name }) => /\.ya?ml$/.test(name));
  return surveyWorkflows(Object.fromEntries(files.map(({ name, object }) => [name, object?.text ?? ""])));
}
