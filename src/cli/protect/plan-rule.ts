import { quoted } from "../../model/finding.ts";
import { GATE_NAME } from "../../forges/github/results/result-names.ts";
import type { Requirement } from "../../forges/github/protection/read-protection.ts";
import { type AppName, RECENT_PULLS, type Reporters } from "../../forges/github/protection/read-reports.ts";
import { gateRuleset, type Ruleset, withPin } from "../../forges/github/protection/rulesets.ts";

export interface Situation {
  branch: string;
  defaultBranch: string;
  requirements: Requirement[];
  reporters: Reporters;
  rulesets: Ruleset[];
  /** The slug or id that `--app` gives, or false for `--no-app`. */
  app?: string | false;
}

export type RulePlan =
  | { change: "none"; message: string }
  | { change: "refused"; message: string; next: string }
  | { change: "create" | "pin"; message: string; details: string[]; body: object; id?: number };

function refused(message: string, next: string): RulePlan {
  return { change: "refused", message, next };
}

function appText({ id, slug }: AppName): string {
  return `the App ${slug} (id ${id})`;
}

function create({ branch, defaultBranch, rulesets }: Situation, name: string, app: AppName | undefined): RulePlan {
  if (rulesets.some((ruleset) => ruleset.name === name)) {
    return refused(
      `A ruleset named ${quoted(name)} exists, but it is switched off or does not require the gate on ${quoted(branch)}.`,
      "switch it on, or rename or delete it, under Settings > Rules > Rulesets.",
    );
  }
  return {
    change: "create",
    message: `Create the ruleset ${quoted(name)} on ${quoted(branch)}`,
    details: [
      `require ${GATE_NAME}, ${app ? `only from ${appText(app)}` : "from any source, so anyone who can push can forge it"}`,
      "require a pull request, with no approvals of GitHub's own",
      "let nobody bypass it, admins included",
    ],
    body: gateRuleset(name, branch === defaultBranch ? "~DEFAULT_BRANCH" : `refs/heads/${branch}`, app?.id),
  };
}

/** What it takes to require the gate. Rules add up on GitHub, so this only ever adds one or narrows its own. */
export function planRule(situation: Situation): RulePlan {
  const { branch, defaultBranch, requirements, reporters, app: asked } = situation;
  const pins = requirements.flatMap(({ pin }) => (typeof pin === "number" ? pin : []));
  const apps = reporters.apps.filter(({ id, slug }) => asked === undefined || asked === slug || asked === String(id));
  const [app, rival] = apps;

  const pinnedAsAsked = apps.some(({ id }) => pins.includes(id)) || pins.some((id) => String(id) === asked);
  const foreignPins = pins.filter((id) => app ?? id !== reporters.actions?.id);
  const needsNoPin = asked === false || (asked === undefined && !app && !(reporters.status && foreignPins.length > 0));
  if (pinnedAsAsked || (requirements.length > 0 && needsNoPin)) {
    return { change: "none", message: `${GATE_NAME} is already required on ${quoted(branch)}.` };
  }
  if (!app && (asked || !(reporters.status || reporters.apps.length > 0))) {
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
    return refused(
      `A rule pins ${GATE_NAME} to App ${foreignPins.join(", ")}, but it is posted ${app ? `by ${appText(app)}` : "as a commit status"}.`,
      "change that rule's source under Settings > Rules or Settings > Branches. This command moves no pin.",
    );
  }

  const name = branch === defaultBranch ? GATE_NAME : `${GATE_NAME} ${branch}`;
  const own = requirements.find(
    ({ ruleset }) => ruleset?.name === name && ruleset.source_type === "Repository",
  )?.ruleset;
  if (!app || !own?.rules) return create(situation, name, app);
  return {
    change: "pin",
    message: `Change the ruleset ${quoted(name)}`,
    details: [`take ${GATE_NAME} only from ${appText(app)}`],
    body: { rules: withPin(own.rules, app.id) },
    id: own.id,
  };
}
