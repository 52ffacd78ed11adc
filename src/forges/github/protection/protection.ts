import { type Check, failed, ok, unknown, warning } from "../../../model/diagnosis.ts";
import type { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { noSuchBranch } from "../../../model/plan.ts";
import type { Protection } from "../../../platform/protection.ts";
import type { Connection } from "../api/client.ts";
import { queryWithPolicy } from "../graphql/policy.ts";
import { createInstallation } from "../install/installation.ts";
import { hostChecks } from "./host-checks.ts";
import { checkStatuses } from "./old-statuses.ts";
import { planUndo } from "./plan-undo.ts";
import { planProtection } from "./plan.ts";
import { type AppName, readReports, RECENT_PULLS, type Reports } from "./read-reports.ts";
import { readWorkflows, type Survey } from "./read-workflows.ts";
import { type BranchRules, pinsOf, readProtection } from "./rules.ts";
import { readSettings, type Settings } from "./settings.ts";

/** What the token could see of a repository. A read that failed fails only the checks that await it. */
export interface Examination {
  connection: Connection;
  branch: string;
  settings: Settings;
  rules: Promise<BranchRules>;
  reports: Promise<Reports>;
  workflows: Promise<Survey>;
  /** The App that is seen to post the gate, or why the token may be missing one. */
  app?: AppName;
  unseen?: Failure;
  appToken?: boolean;
  byCopilot?: boolean;
}

const AS_ADMIN = "run this with an admin's token. A fine-grained one needs Administration: write.";

async function* checkReporting({ reports, appToken }: Examination): Check {
  const { apps, status, unseen } = (await reports).pulls;
  const forms = apps.map(({ slug }) => `as a check of the App ${slug}`);
  // Once the Action posts as an App, its statuses from before are no second host's.
  if (status && !(appToken && apps.length > 0)) forms.push("as a commit status");
  const message = `ordergate reports ${forms.join(" and ")}.`;
  if (forms.length > 1) yield warning(message, "keep one host, as either's answer can hold a merge.");
  else if (forms.length === 1) yield ok(message);
  else if (unseen) yield unknown(unseen.message, unseen.next);
  else {
    const next = "push the workflows or start the App, and open a pull request.";
    yield failed(`ordergate has not reported on any of the last ${RECENT_PULLS} pull requests.`, next);
  }
}

async function* checkRequired({ rules, branch }: Examination): Check {
  const names = (await rules).requirements.map(({ name }) => name);
  yield names.length > 0
    ? ok(`ordergate is required on ${quoted(branch)} by ${names.join(" and ")}.`)
    : failed(
        `No active rule requires ordergate on ${quoted(branch)}, so it holds no merge.`,
        "run `ordergate protect`.",
      );
}

async function* checkPinned({ connection, rules, reports, app, unseen }: Examination): Check {
  const { requirements } = await rules;
  const pins = pinsOf(requirements);
  const pinIt = app
    ? "run `ordergate protect` to pin it."
    : "run `ordergate install`, which posts it as an App and pins it to that.";
  if (requirements.length > 0 && pins.length === 0) {
    yield requirements.some(({ pin }) => pin === "hidden")
      ? unknown("The token can't see whether classic protection pins the check to an App.", AS_ADMIN)
      : warning("The rule takes ordergate from any source, so anyone who can push can forge it.", pinIt);
  }
  for (const pin of pins) {
    const { apps, actions } = (await reports).pulls;
    const poster = apps.find(({ id }) => id === pin);
    if (poster) yield ok(`Only the App ${poster.slug} can post it.`);
    else if (pin === actions?.id) {
      yield warning("It is pinned to GitHub Actions, so anyone who can push a workflow can forge it.", pinIt);
    } else if (unseen) yield unknown(`It is pinned to App ${pin}. ${unseen.message}`, unseen.next);
    else {
      const next = "start that App, or change the rule's source.";
      yield failed(`It is pinned to App ${pin}, which has not posted it, so nothing can merge.`, next);
    }
  }
  if (app && !unseen && pins.includes(app.id)) yield* checkStatuses(connection);
}

async function* checkBypass({ rules }: Examination): Check {
  const { requirements } = await rules;
  // Whoever bypasses every pinned rule can forge their way past the rest.
  const pinned = requirements.filter(({ pin }) => pin !== "none");
  const holding = pinned.length > 0 ? pinned : requirements;
  if (holding.some(({ bypass }) => bypass?.length === 0)) {
    return yield ok("Nobody can bypass the rule, though an admin can change it.");
  }
  const next = "see that no agent acts as one of them, or use review.override instead.";
  for (const { name, bypass } of holding) {
    yield bypass
      ? warning(`These can bypass ${name}: ${bypass.join(", ")}.`, next)
      : unknown(`The token can't see who may bypass ${name}.`, AS_ADMIN);
  }
}

async function* checkPushes({ rules }: Examination): Check {
  const { requirements, pullsOnly } = await rules;
  if (requirements.length === 0) return;
  if (pullsOnly === "hidden") return yield unknown("The token can't see whether pull requests are required.", AS_ADMIN);
  if (pullsOnly) return yield ok("Changes must come by pull request.");
  yield warning(
    "No rule requires a pull request, so a commit that passed for another base can be pushed straight to the branch.",
    'turn on "Require a pull request before merging" in the rule.',
  );
}

async function examine(connection: Connection, named: string | undefined): Promise<Examination> {
  const settings = await readSettings(connection);
  const branch = named ?? settings.defaultBranch;
  const rules = readProtection(connection, branch);
  const reports = readReports(connection, branch);
  const workflows = readWorkflows(connection, settings.defaultBranch);
  const absent = (): undefined => undefined;
  const [held, reported, survey] = await Promise.all([
    rules.catch(absent),
    reports.catch(absent),
    workflows.catch(absent),
  ]);
  if (held === null) throw noSuchBranch(branch);
  const { apps = [], unseen } = reported?.pulls ?? {};
  const app = apps.find(({ id }) => pinsOf(held?.requirements).includes(id)) ?? apps[0];
  const seen = { app, unseen, appToken: survey?.appToken, byCopilot: reported?.byCopilot };
  return { connection, branch, settings, rules: rules as Promise<BranchRules>, reports, workflows, ...seen };
}

export function createProtection(connection: Connection): Protection {
  return {
    readPolicy: async () => (await queryWithPolicy(connection, "Policy", "")).policy,
    plan: (request) => planProtection(connection, request),
    planUndo: (scope) => planUndo(connection, scope),
    installation: createInstallation(connection),
    async examine(branch, policy) {
      const seen = await examine(connection, branch);
      // With no rule, `required` fails and the three after it find nothing.
      const checks = {
        reporting: checkReporting(seen),
        required: checkRequired(seen),
        pinned: checkPinned(seen),
        bypass: checkBypass(seen),
        pushes: checkPushes(seen),
        ...hostChecks(seen, policy),
      };
      return { branch: seen.branch, checks };
    },
  };
}
