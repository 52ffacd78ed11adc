import { parse } from "yaml";
import { GATE_NAME } from "../../forges/github/results/result-names.ts";
import type { WorkflowFile } from "../../forges/github/protection/read-workflows.ts";

export interface Survey {
  /** The workflows that run the Action. */
  files: string[];
  /** The events that start them. */
  direct: string[];
  /** Those, and the events that reach them through `workflow_run`. */
  events: string[];
  /** Whether a pull request's change of target reaches them. */
  retargets: boolean;
  appToken: boolean;
  /** Whether a job has the App's token without an environment, which alone can keep a secret from other branches. */
  exposedKey: boolean;
  /** Their `uses` that name something other than a commit. */
  movable: string[];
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

/** What the default branch's workflows do for the gate. */
export function surveyWorkflows(files: WorkflowFile[]): Survey {
  const workflows = files.map(({ name: file, text }) => {
    const workflow = parsed(text);
    const jobs = Object.entries(mapping(workflow.jobs)).map(([id, job]): Mapping => ({ name: id, ...mapping(job) }));
    const steps = jobs.flatMap(gateSteps);
    return { file, name: workflow.name, triggers: triggersOf(workflow.on), jobs, steps };
  });
  const gates = workflows.filter(({ steps }) => steps.length > 0);
  const followed: unknown[] = gates.flatMap(({ triggers }) => strings(mapping(triggers.workflow_run).workflows));
  const serving = [...gates, ...workflows.filter(({ name }) => followed.includes(name))];
  const steps = gates.flatMap((gate) => gate.steps);
  const lent = gates
    .flatMap(({ jobs }) => jobs)
    .filter((job) => gateSteps(job).some((step) => "app-token" in mapping(step.with)));
  return {
    files: gates.map(({ file }) => file),
    direct: gates.flatMap(({ triggers }) => Object.keys(triggers)),
    events: serving.flatMap(({ triggers }) => Object.keys(triggers)),
    retargets: serving
      .flatMap(({ triggers }) => [triggers.pull_request, triggers.pull_request_target])
      .some((trigger) => strings(mapping(trigger).types).includes("edited")),
    appToken: lent.length > 0,
    exposedKey: lent.some(({ environment }) => !environment),
    movable: steps.flatMap(({ uses }) => strings(uses)).filter((uses) => /@(?![0-9a-f]{40}$)/.test(uses)),
    namesakes: workflows.filter(({ jobs }) => jobs.some(({ name }) => name === GATE_NAME)).map(({ file }) => file),
  };
}
