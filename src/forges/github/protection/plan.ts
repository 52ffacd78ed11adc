import { attempt } from "../../../model/diagnosis.ts";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { isBranchPattern, type Plan, type ProtectRequest, type Step } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";
import { unlessHidden } from "../api/rest.ts";
import { readStoredApp } from "../install/environment.ts";
import { GATE_NAME } from "../results/result-names.ts";
import { noSuchBranch, readProtection, readRequirements, type Requirement } from "./read-protection.ts";
import { type AppName, readEvents, readReports, RECENT_PULLS, type Reporters, whyIdle } from "./read-reports.ts";
import { readWorkflows } from "./read-workflows.ts";
import {
  type Bypasser,
  findBypasser,
  gateRuleset,
  listRulesets,
  refPattern,
  type Ruleset,
  rulesetName,
  saveRuleset,
  withPin,
} from "./rulesets.ts";
import { ruleName } from "./rule-checks.ts";
import { readSettings, type TitleSettings, useTitlesAsSubjects } from "./settings.ts";

interface Situation {
  connection: Connection;
  branch: string;
  defaultBranch: string;
  requirements: Requirement[];
  reporters: Reporters;
  rulesets: Ruleset[];
  app: ProtectRequest["app"];
  /** Absent unless the request says who may. */
  bypass?: { names: string[]; actors: Bypasser[] };
}

type RulePlan = Step | { refusal: { message: string; next: string } };

function refused(message: string, next: string): RulePlan {
  return { refusal: { message, next } };
}

function appText({ id, slug }: AppName): string {
  return `the App ${slug} (id ${id})`;
}

function save({ connection, branch }: Situation, heading: string, details: string[], body: object, id?: number): Step {
  const message = `${GATE_NAME} is now required on ${quoted(branch)}.`;
  const apply = (): Promise<void> => saveRuleset(connection, body, id);
  return { name: "rule", state: "needed", heading, details, message, json: { ruleset: body }, apply };
}

function bypassText({ bypass }: Situation): string {
  return bypass?.names.length
    ? `let only ${bypass.names.join(", ")} bypass it`
    : "let nobody bypass it, admins included";
}

function hasBypassers({ bypass_actors: present = [] }: Ruleset, wanted: Bypasser[]): boolean {
  const key = (list: Bypasser[]): string =>
    list
      .map((one) => `${one.actor_type} ${one.actor_id}`)
      .sort()
      .join();
  return key(present) === key(wanted);
}

function create(situation: Situation, name: string, app: AppName | undefined): RulePlan {
  const { branch, defaultBranch, rulesets, reporters } = situation;
  if (rulesets.some((ruleset) => ruleset.name === name)) {
    return refused(
      `A ruleset named ${quoted(name)} exists, but it is switched off or does not require the gate on ${quoted(branch)}.`,
      "switch it on, or rename or delete it, under Settings > Rules > Rulesets.",
    );
  }
  const details = [
    `require ${GATE_NAME}, ${app ? `only from ${appText(app)}` : "from any source, so anyone who can push can forge it"}`,
    "require a pull request, with no approvals of GitHub's own",
    bypassText(situation),
    ...(isBranchPattern(branch) ? ["let a branch be created from any commit"] : []),
    ...(!app && reporters.unseen ? [`pin it to no App. ${reporters.unseen.message}`] : []),
  ];
  const body = gateRuleset(name, refPattern(branch, defaultBranch), app?.id, situation.bypass?.actors);
  return save(situation, `Create the ruleset ${quoted(name)} on ${quoted(branch)}`, details, body);
}

/** What it takes to require the gate. Rules add up on GitHub, so this only ever adds one or narrows its own. */
function planRule(situation: Situation): RulePlan {
  const { branch, defaultBranch, requirements, reporters, app: asked, bypass } = situation;
  const name = rulesetName(branch, defaultBranch);
  const own = requirements.find(
    ({ ruleset }) => ruleset?.name === name && ruleset.source_type === "Repository",
  )?.ruleset;
  const heading = `Change the ruleset ${quoted(name)}`;
  const newBypass = bypass && own && !hasBypassers(own, bypass.actors) && { bypass_actors: bypass.actors };
  const other = requirements.find(({ ruleset }) => !own || ruleset !== own);
  if (other && bypass?.actors.length) {
    return refused(
      `${GATE_NAME} is required on ${quoted(branch)} by ${ruleName(other)}, which --bypass does not change.`,
      "add the account to that rule's own bypass list, under Settings > Rules or Settings > Branches.",
    );
  }
  const pins = requirements.flatMap(({ pin }) => (typeof pin === "number" ? pin : []));
  const apps = reporters.apps.filter(({ id, slug }) => asked === undefined || asked === slug || asked === String(id));
  const [app, rival] = apps;

  const pinnedAsAsked = apps.some(({ id }) => pins.includes(id)) || pins.some((id) => String(id) === asked);
  const foreignPins = pins.filter((id) => app ?? id !== reporters.actions?.id);
  const needsNoPin = asked === false || (asked === undefined && !app && !(reporters.status && foreignPins.length > 0));
  if (pinnedAsAsked || (requirements.length > 0 && needsNoPin)) {
    if (newBypass) return save(situation, heading, [bypassText(situation)], newBypass, own.id);
    const doubt = pins.length === 0 && asked !== false && reporters.unseen ? ` ${reporters.unseen.message}` : "";
    return {
      name: "rule",
      state: "unchanged",
      message: `${GATE_NAME} is already required on ${quoted(branch)}.${doubt}`,
    };
  }
  if (!app && (asked || !(reporters.status || reporters.apps.length > 0))) {
    if (reporters.unseen) throw new Failure(reporters.unseen.message, reporters.unseen.next);
    return refused(
      `${GATE_NAME} has not reported${asked ? ` from the App ${quoted(asked)}` : ""} on any of the last ` +
        `${RECENT_PULLS} pull requests, so a rule that requires it would block everyone.`,
      "push the workflows or start the App, open a pull request, and run this again once it shows the gate's answer.",
    );
  }
  if (rival) {
    return refused(`More than one App posts ${GATE_NAME}: ${apps.map(appText).join(", ")}.`, "name yours with --app.");
  }
  if (foreignPins.length > 0) {
    if (!app && reporters.unseen) throw new Failure(reporters.unseen.message, reporters.unseen.next);
    return refused(
      `A rule pins ${GATE_NAME} to App ${foreignPins.join(", ")}, but it is posted ${app ? `by ${appText(app)}` : "as a commit status"}.`,
      "change that rule's source under Settings > Rules or Settings > Branches. This command moves no pin.",
    );
  }

  if (!app || !own?.rules) return create(situation, name, app);
  const details = [`take ${GATE_NAME} only from ${appText(app)}`, ...(newBypass ? [bypassText(situation)] : [])];
  return save(situation, heading, details, { rules: withPin(own.rules, app.id), ...newBypass }, own.id);
}

function planTitles(connection: Connection, titles: TitleSettings | undefined): Step {
  if (!titles) return { name: "titles", state: "unknown", message: "The token can't see the merge subject settings." };
  if (titles.wrong.length === 0) return { name: "titles", state: "unchanged" };
  return {
    name: "titles",
    state: "needed",
    optional: true,
    heading: "Change the settings",
    details: titles.wrong.map((method) => `make a pull request's title the subject of its ${method} commit`),
    message: "A pull request's title is now its merge subject.",
    apply: () => useTitlesAsSubjects(connection, titles),
  };
}

export function refuseGiteaOptions(request: ProtectRequest): void {
  if (request.gateUser !== undefined || request.webhookUrl !== undefined) {
    throw new Failure(
      "On GitHub the gate has no account or webhook of the repository's own.",
      "leave out --gate-user and --webhook-url; `ordergate setup` registers an App.",
    );
  }
}

export async function planProtection(connection: Connection, request: ProtectRequest): Promise<Plan> {
  refuseGiteaOptions(request);
  const { defaultBranch, titles, mayAdminister } = await readSettings(connection);
  const { branch = defaultBranch } = request;
  const rulesets = await listRulesets(connection);
  const [rules, { pulls: reporters }, actors, workflows] = await Promise.all([
    isBranchPattern(branch)
      ? readRequirements(
          connection,
          rulesets.find(({ name }) => name === rulesetName(branch, defaultBranch)),
        ).then((requirements) => ({ requirements }))
      : readProtection(connection, branch),
    readReports(connection, isBranchPattern(branch) ? defaultBranch : branch),
    Promise.all((request.bypass ?? []).map((account) => findBypasser(connection, account))),
    attempt(readWorkflows(connection, defaultBranch)),
  ]);
  if (!rules) throw noSuchBranch(branch);
  const survey = "known" in workflows ? workflows.known : undefined;
  // Where the workflow posts as an App, a status or another App's check of that name is not the gate's.
  const stored = survey?.appToken && (await unlessHidden(readStoredApp(connection), [403]));
  const app = request.app ?? (stored ? String(stored) : undefined);
  const [poster, rival] = reporters.apps;
  const isLonePoster = app !== false && survey && poster && !rival;
  const idle = isLonePoster && whyIdle(poster, await readEvents(connection, poster), survey);
  if (idle) return { branch, refusal: idle };
  const bypass = request.bypass && { names: request.bypass, actors };
  const rule = planRule({ ...rules, connection, branch, defaultBranch, reporters, rulesets, app, bypass });
  if ("refusal" in rule) return { branch, ...rule };
  const subjects: Step =
    request.titles === false ? { name: "titles", state: "unchanged" } : planTitles(connection, titles);
  return { branch, mayAdminister, steps: [rule, subjects] };
}
