import { attempt } from "../../../model/diagnosis.ts";
import type { Fact } from "../../../model/facts.ts";
import type { Connection } from "../api/connection.ts";
import { type BranchRules, noSuchBranch, readProtection } from "./read-protection.ts";
import { type AppName, readReports, type Reports } from "./read-reports.ts";
import { readWorkflows, type Survey } from "./read-workflows.ts";
import { holdsCopilotRuns, readSettings, readSharing, type Settings, type Sharing } from "./settings.ts";

/** What the token could see of a repository. */
export interface Examination {
  branch: string;
  settings: Settings;
  rules: Fact<BranchRules>;
  reports: Fact<Reports>;
  workflows: Fact<Survey>;
  /** The other repositories that the workflows take the Action from. */
  copies: Fact<{ repository: string; sharing: Sharing }[]>;
  /** Copilot opens pull requests here, and the workflow runs that it causes wait for a person. */
  copilotWaits: boolean;
  /** The App that posts the gate, and the events that it hears. */
  app?: AppName & { events: Fact<string[]> };
}

/** A private App is hidden from most tokens. */
async function readAppEvents({ octokit }: Connection, slug: string): Promise<string[]> {
  const { data } = await octokit.request("GET /apps/{app_slug}", { app_slug: slug });
  return data?.events ?? [];
}

export async function examine(connection: Connection, named: string | undefined): Promise<Examination> {
  const settings = await readSettings(connection);
  const branch = named ?? settings.defaultBranch;
  const [rules, reports, workflows] = await Promise.all([
    attempt(readProtection(connection, branch)),
    attempt(readReports(connection, branch)),
    attempt(readWorkflows(connection, settings.defaultBranch)),
  ]);
  if ("known" in rules && !rules.known) throw noSuchBranch(branch);

  const pins = "known" in rules ? rules.known?.requirements.map(({ pin }) => pin) : [];
  const { pulls, byCopilot } = "known" in reports ? reports.known : {};
  const poster = pulls?.apps.find(({ id }) => pins?.includes(id)) ?? pulls?.apps[0];
  const { actions = [], files = [] } = "known" in workflows ? workflows.known : {};
  const copies = actions.map(async ({ owner, name }) => ({
    repository: `${owner}/${name}`,
    sharing: await readSharing(connection, { owner, name }),
  }));
  const [events, shared, copilotWaits] = await Promise.all([
    poster && attempt(readAppEvents(connection, poster.slug)),
    attempt(Promise.all(copies)),
    byCopilot === true && files.length > 0 && holdsCopilotRuns(connection),
  ]);
  const app = poster && events && { ...poster, events };
  return { branch, settings, rules: rules as Fact<BranchRules>, reports, workflows, copies: shared, copilotWaits, app };
}
