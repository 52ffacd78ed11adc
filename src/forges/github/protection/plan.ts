import { isDeepStrictEqual } from "node:util";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { type Change, isBranchPattern, noSuchBranch, type Plan, Refusal, type Steps } from "../../../model/plan.ts";
import type { ProtectRequest } from "../../../platform/protection.ts";
import type { Connection } from "../api/client.ts";
import { rest, unlessHidden } from "../api/rest.ts";
import { readStoredApp } from "../install/environment.ts";
import { planStatuses } from "./old-statuses.ts";
import { type AppName, readReports, RECENT_PULLS, type Reporters, whyIdle } from "./read-reports.ts";
import { readWorkflows } from "./read-workflows.ts";
import {
  type Bypasser,
  findBypasser,
  gateRuleset,
  pinsOf,
  readProtection,
  readRulesets,
  type Requirement,
  requirementsOf,
  rulesetFor,
  saveRuleset,
  withPin,
} from "./rules.ts";
import { readSettings, type Settings } from "./settings.ts";

function appText({ id, slug }: AppName): string {
  return `the App ${slug} (id ${id})`;
}

function sameBypassers(...lists: [Bypasser[], Bypasser[]]): boolean {
  const [one, other] = lists.map(
    (list) => new Set(list.map(({ actor_type, actor_id }) => `${actor_type} ${actor_id}`)),
  );
  return isDeepStrictEqual(one, other);
}

/** Whom a rule is to take the gate from, unless the rules require it as asked already. It never moves a pin. */
function chooseSource(
  branch: string,
  asked: ProtectRequest["app"],
  requirements: Requirement[],
  { apps: posters, status, actions, unseen }: Reporters,
): AppName | "anyone" | "already required" {
  const apps = posters.filter(({ id, slug }) => asked === undefined || asked === slug || asked === String(id));
  const [app, rival] = apps;
  const pins = pinsOf(requirements);
  if (pins.some((pin) => String(pin) === asked || apps.some(({ id }) => id === pin))) return "already required";
  const foreignPins = pins.filter((pin) => app ?? pin !== actions?.id);
  const needsNoPin = asked === false || (asked === undefined && !app && !(status && foreignPins.length > 0));
  if (requirements.length > 0 && needsNoPin) return "already required";

  const isSilent = !app && (Boolean(asked) || (!status && posters.length === 0));
  if (unseen && !app && (isSilent || foreignPins.length > 0)) throw unseen;
  if (isSilent) {
    throw new Refusal(
      branch,
      `ordergate has not reported${asked ? ` from the App ${quoted(asked)}` : ""} on any of the last ` +
        `${RECENT_PULLS} pull requests, so a rule that requires it would block everyone.`,
      "push the workflows or start the App, open a pull request, and run this again once it shows the gate's answer.",
    );
  }
  if (rival)
    throw new Refusal(
      branch,
      `More than one App posts ordergate: ${apps.map(appText).join(", ")}.`,
      "name yours with --app.",
    );
  if (foreignPins.length > 0) {
    throw new Refusal(
      branch,
      `A rule pins ordergate to App ${foreignPins.join(", ")}, but it is posted ${app ? `by ${appText(app)}` : "as a commit status"}.`,
      "change that rule's source under Settings > Rules or Settings > Branches. This command moves no pin.",
    );
  }
  return app ?? "anyone";
}

/** Rules add up on GitHub, so this only ever adds one or narrows its own. `posters` are the pinned Apps that post the gate. */
async function planRule(
  connection: Connection,
  branch: string,
  defaultBranch: string,
  request: ProtectRequest,
): Promise<{ rule: Steps[string]; posters: number[] }> {
  const isPattern = isBranchPattern(branch);
  const [rulesets, rules, { pulls: reporters }, actors, workflows] = await Promise.all([
    readRulesets(connection),
    isPattern ? undefined : readProtection(connection, branch),
    readReports(connection, isPattern ? defaultBranch : branch),
    Promise.all((request.bypass ?? []).map((account) => findBypasser(connection, account))),
    readWorkflows(connection, defaultBranch).catch(() => undefined),
  ]);
  if (rules === null) throw noSuchBranch(branch);
  const { name, ref, namesake } = rulesetFor(branch, defaultBranch, rulesets);
  // GitHub can't be asked what holds a pattern.
  const requirements = rules?.requirements ?? (namesake ? requirementsOf(namesake) : []);
  const own = namesake && requirements.some(({ id }) => id === namesake.id) ? namesake : undefined;

  const [poster, rival] = reporters.apps;
  const idle =
    request.app !== false && workflows?.appToken === false && poster && !rival && (await whyIdle(connection, poster));
  if (idle) throw new Refusal(branch, idle, "run `ordergate install`.");
  const other = requirements.find(({ id }) => !own || id !== own.id);
  if (other && actors.length > 0) {
    throw new Refusal(
      branch,
      `ordergate is required on ${quoted(branch)} by ${other.name}, which --bypass does not change.`,
      "add the account to that rule's own bypass list, under Settings > Rules or Settings > Branches.",
    );
  }
  // Where the workflow posts as an App, a status or another App's check of that name is not the gate's.
  const stored = workflows?.appToken ? await unlessHidden(readStoredApp(connection), [403]) : undefined;
  const source = chooseSource(branch, request.app ?? stored?.toString(), requirements, reporters);
  const app = typeof source === "object" ? source : undefined;

  // An Action that posts with the job's token keeps its own statuses up to date.
  const postsStatus = !workflows || (workflows.gates.length > 0 && !workflows.appToken);
  const pins = [...pinsOf(requirements), app?.id];
  const posters =
    postsStatus || reporters.unseen ? [] : reporters.apps.map(({ id }) => id).filter((id) => pins.includes(id));

  const save = (details: Change["details"], body: object): Change => ({
    heading: own ? `Change the ruleset ${quoted(name)}` : `Create the ruleset ${quoted(name)} on ${quoted(branch)}`,
    details,
    message: `ordergate is now required on ${quoted(branch)}.`,
    json: { ruleset: body },
    apply: () => saveRuleset(connection, body, own?.id),
  });
  const bypassText =
    actors.length > 0 ? `let only ${request.bypass?.join(", ")} bypass it` : "let nobody bypass it, admins included";
  const bypass = own && request.bypass && !sameBypassers(own.bypass_actors ?? [], actors) && { bypass_actors: actors };
  if (own && (app || bypass)) {
    const details = [app && `take ordergate only from ${appText(app)}`, bypass && bypassText];
    return { posters, rule: save(details, { ...(app && { rules: withPin(own, app.id) }), ...bypass }) };
  }
  if (source === "already required") {
    const doubt = pinsOf(requirements).length === 0 && request.app !== false && reporters.unseen?.message;
    const message = `ordergate is already required on ${quoted(branch)}.${doubt ? ` ${doubt}` : ""}`;
    return { posters, rule: { state: "unchanged", message } };
  }
  if (namesake) {
    throw new Refusal(
      branch,
      `A ruleset named ${quoted(name)} exists, but it is switched off or does not require the gate on ${quoted(branch)}.`,
      "switch it on, or rename or delete it, under Settings > Rules > Rulesets.",
    );
  }
  const details = [
    `require ordergate, ${app ? `only from ${appText(app)}` : "from any source, so anyone who can push can forge it"}`,
    "require a pull request, with no approvals of GitHub's own",
    bypassText,
    isPattern && "let a branch be created from any commit",
    !app && reporters.unseen && `pin it to no App. ${reporters.unseen.message}`,
    stored !== undefined &&
      branch === defaultBranch &&
      "leave you to replace the App's key, which was open to writers without a rule",
  ];
  return { posters, rule: save(details, gateRuleset(name, ref, app?.id, actors)) };
}

function planTitles(connection: Connection, { titles }: Settings): Steps[string] {
  if (!titles) return { state: "unknown", message: "The token can't see the merge subject settings." };
  if (titles.wrong.length === 0) return undefined;
  return {
    optional: true,
    heading: "Change the settings",
    details: titles.wrong.map((method) => `make a pull request's title the subject of its ${method} commit`),
    message: "A pull request's title is now its merge subject.",
    apply: () => rest(connection, "PATCH /", titles.mended),
  };
}

export function refuseGiteaOptions({ gateUser, webhookUrl }: ProtectRequest): void {
  if (gateUser === undefined && webhookUrl === undefined) return;
  throw new Failure(
    "On GitHub the gate has no account or webhook of the repository's own.",
    "leave out --gate-user and --webhook-url; `ordergate setup` registers an App.",
  );
}

export async function planProtection(connection: Connection, request: ProtectRequest): Promise<Plan> {
  refuseGiteaOptions(request);
  const settings = await readSettings(connection);
  const { branch = settings.defaultBranch } = request;
  const { rule, posters } = await planRule(connection, branch, settings.defaultBranch, request);
  const statuses = posters.length > 0 && (await planStatuses(connection, posters));
  const titles = request.titles === false ? undefined : planTitles(connection, settings);
  return { branch, readOnly: settings.readOnly, steps: { rule, titles, ...(statuses && { statuses }) } };
}
