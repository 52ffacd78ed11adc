import type { Fact, PolicyFacts } from "../../model/facts.ts";
import { quoted } from "../../model/finding.ts";
import type { Connection } from "../../forges/github/api/connection.ts";
import { readPolicy } from "../../forges/github/nodes/policy-node.ts";
import { readAppEvents } from "../../forges/github/protection/read-app-events.ts";
import { type Protection, readProtection } from "../../forges/github/protection/read-protection.ts";
import { type AppName, readReports, type Reports } from "../../forges/github/protection/read-reports.ts";
import { readWorkflows } from "../../forges/github/protection/read-workflows.ts";
import { readSettings, type Settings } from "../../forges/github/protection/repository-settings.ts";
import { explainError } from "../explain-error.ts";
import { Failure } from "../../model/failure.ts";
import { type Survey, surveyWorkflows } from "./survey-workflows.ts";

/** What the token could see of a repository. */
export interface Examination {
  branch: string;
  settings: Settings;
  policy: Fact<PolicyFacts>;
  protection: Fact<Protection>;
  reports: Fact<Reports>;
  workflows: Fact<Survey>;
  /** The App that posts the gate, and the events that it hears. */
  app?: AppName & { events: Fact<string[]> };
}

function attempt<T>(read: Promise<T>): Promise<Fact<T>> {
  return read.then(
    (known) => ({ known }),
    (error: unknown) => ({ unreadable: explainError(error).message }),
  );
}

export async function examine(connection: Connection, named: string | undefined): Promise<Examination> {
  const settings = await readSettings(connection);
  const branch = named ?? settings.defaultBranch;
  const [policy, protection, reports, workflows] = await Promise.all([
    attempt(readPolicy(connection)),
    attempt(readProtection(connection, branch)),
    attempt(readReports(connection, branch)),
    attempt(readWorkflows(connection, settings.defaultBranch).then(surveyWorkflows)),
  ]);
  if ("known" in protection && !protection.known) {
    throw new Failure(`There is no branch ${quoted(branch)}.`, "push it first, or name another.");
  }

  const pins = "known" in protection ? protection.known?.requirements.map(({ pin }) => pin) : [];
  const apps = "known" in reports ? reports.known.pulls.apps : [];
  const poster = apps.find(({ id }) => pins?.includes(id)) ?? apps[0];
  const app = poster && { ...poster, events: await attempt(readAppEvents(connection, poster.slug)) };
  return { branch, settings, policy, protection: protection as Fact<Protection>, reports, workflows, app };
}
