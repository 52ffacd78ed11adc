import { attempt } from "../../../model/diagnosis.ts";
import type { Fact } from "../../../model/facts.ts";
import type { Connection } from "../api/connection.ts";
import { type BranchRules, noSuchBranch, readProtection } from "./read-protection.ts";
import { type AppName, readEvents, readReports, type Reports } from "./read-reports.ts";
import { readWorkflows, type Survey } from "./read-workflows.ts";
import { holdsCopilotRuns, readSettings, readSharing, type Settings, type Sharing } from "./settings.ts";
import type { Protection } from "../../../platform/protection.ts";
import { queryWithPolicy } from "../graphql/policy.ts";
import { type Limits, readLimits } from "../install/environment.ts";
import { createInstallation } from "../install/installation.ts";
import { planUndo } from "./plan-undo.ts";
import { checkKey, checkQueue, checkTeams, checkTitles, checkWorkflows } from "./host-checks.ts";
import { planProtection } from "./plan.ts";
import { checkBypass, checkPinned, checkPushes, checkReporting, checkRequired } from "./rule-checks.ts";

/** What the token could see of a repository. */
export interface Examination {
  branch: string;
  settings: Settings;
  rules: Fact<BranchRules>;
  reports: Fact<Reports>;
  workflows: Fact<Survey>;
  /** The other repositories that the workflows take the Action from. */
  copies: Fact<{ repository: string; sharing: Sharing }[]>;
  /** The environments that the workflows take the App's key from. */
  environments: { name: string; limits: Fact<Limits | undefined> }[];
  /** Copilot opens pull requests here, and the workflow runs that it causes wait for a person. */
  copilotWaits: boolean;
  /** The App that posts the gate, and the events that it hears. */
  app?: AppName & { events: Fact<string[]> };
}

async function examine(connection: Connection, named: string | undefined): Promise<Examination> {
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
  const { actions = [], files = [], environments: names = [] } = "known" in workflows ? workflows.known : {};
  const copies = actions.map(async ({ owner, name }) => ({
    repository: `${owner}/${name}`,
    sharing: await readSharing(connection, { owner, name }),
  }));
  const [events, shared, environments, copilotWaits] = await Promise.all([
    poster && readEvents(connection, poster),
    attempt(Promise.all(copies)),
    Promise.all(
      names.map(async (name) => ({
        name,
        limits: await attempt(readLimits(connection, settings.defaultBranch, name)),
      })),
    ),
    byCopilot === true && files.length > 0 && holdsCopilotRuns(connection),
  ]);
  const app = poster && events && { ...poster, events };
  return {
    branch,
    settings,
    rules: rules as Fact<BranchRules>,
    reports,
    workflows,
    copies: shared,
    environments,
    copilotWaits,
    app,
  };
}

export function createProtection(connection: Connection): Protection {
  return {
    readPolicy: () => attempt(queryWithPolicy(connection, "Policy", "").then(({ policy }) => policy)),
    plan: (request) => planProtection(connection, request),
    planUndo: (scope) => planUndo(connection, scope),
    installation: createInstallation(connection),
    async examine(branch, policy) {
      const seen = await examine(connection, branch);
      const checks = {
        reporting: checkReporting(seen),
        required: checkRequired(seen),
        pinned: checkPinned(seen),
        bypass: checkBypass(seen),
        pushes: checkPushes(seen),
        workflows: checkWorkflows(seen),
        key: checkKey(seen),
        teams: checkTeams(seen, policy),
        queue: checkQueue(seen),
        titles: checkTitles(seen, policy),
      };
      return { branch: seen.branch, checks };
    },
  };
}
