import { randomUUID } from "node:crypto";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import type { HostPlan, HostRequest, KeyKeeper, Survey } from "../../platform/installation.ts";
import type { Installer, WorkflowOptions } from "../../platform/installer.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Step } from "../../platform/protection.ts";
import { parsePolicy } from "../../policy/parse-policy.ts";
import { policyPathIn, policyWith } from "./choose-policy.ts";
import {
  changesFor,
  type Delivery,
  discard,
  openDraft,
  pendingAmong,
  planFiles,
  readGateFiles,
  waitingForMerge,
} from "./files.ts";
import { namesPeople, type People, withMode } from "./policy-text.ts";
import { proposePeople } from "./propose-people.ts";
import { type Patience, waitFor } from "./waiting.ts";

export type Answers = People & Pick<HostRequest, "gateUser" | "webhookUrl">;

export interface InstallRequest extends Answers, Pick<WorkflowOptions, "action" | "runsOn"> {
  observe?: boolean;
  webhookSecret?: string;
}

export interface InstallTools extends Patience {
  installer: Installer;
  /** The folder in which this package holds the Action. */
  bundle: URL;
  keeper: KeyKeeper;
  /** Absent where nobody can be asked. */
  ask?: (question: "gateUser" | "webhookUrl" | "agents" | "reviewers", proposed?: string[]) => Promise<Answers>;
}

export interface InstallPlan {
  branch: string;
  steps: Step[];
  notes: string[];
}

/** The third is whether to go ahead. */
const MOST_QUESTIONS = 2;

// Git can't have both a branch `ordergate`, which a user may well have made, and branches under `ordergate/`.
const INSTALL: Delivery = {
  branch: "by-ordergate/install",
  message: "Set up ordergate",
  body: "The files of the merge gate, as `ordergate install` writes them. Once this has merged, run that command again.",
};

const UNDO: Delivery = {
  branch: "by-ordergate/uninstall",
  message: "Remove ordergate",
  body: "Once this has merged, run `ordergate install --undo` again.",
};

const PROBE: Delivery = {
  branch: "by-ordergate/probe",
  message: "See that ordergate answers",
  body: "`ordergate install` opened this to see the gate answer, and closes it again. Any answer will do.",
};

async function askUser(
  request: InstallRequest,
  survey: Survey,
  isNew: boolean,
  tools: InstallTools,
): Promise<InstallRequest> {
  const open = [...survey.lacks, ...(isNew ? (["agents", "reviewers"] as const) : [])].filter((key) => !request[key]);
  const answers = { ...request };
  const proposal = (): People => {
    const gate = answers.gateUser?.trim().replace(/^@/, "") ?? survey.gate;
    return isNew ? proposePeople(answers, { ...survey, gate }, tools.installer.conventions) : {};
  };
  for (const key of open.slice(0, MOST_QUESTIONS)) {
    const proposed = key === "agents" || key === "reviewers" ? proposal()[key] : undefined;
    Object.assign(answers, await tools.ask?.(key, proposed));
  }
  return { ...answers, ...proposal() };
}

function describePolicy({ mode, order, review }: Policy): string {
  const listed = (accounts: string[], otherwise = "none"): string => accounts.join(", ") || otherwise;
  return [
    `The policy: mode ${mode}`,
    `orders from ${order.from}`,
    `agents' accounts: ${listed(order.agents.accounts)}`,
    `exempt: ${listed(order.exempt)}`,
    `coordinators: ${listed(order.coordinators)}`,
    `reviewers: ${listed(review.reviewers, "any person who can push")}`,
    `override: ${listed(review.override)}.`,
  ].join("; ");
}

/** What `init` would write, for the default branch's files. */
async function chooseTexts(
  { conventions, repository }: Platform,
  request: InstallRequest,
  { files, inherited }: { files: Record<string, string>; inherited?: Policy },
  { installer: { workflows }, bundle }: InstallTools,
): Promise<{ texts: Record<string, string>; notes: string[] }> {
  const mode = request.observe ? "observe" : "enforce";
  const { path, text = files[path] } = policyWith(request, files, conventions);
  const { policy: before, errors } = inherited ? { policy: inherited, errors: undefined } : parsePolicy(text ?? "");
  if (!before) throw new Failure(`${path} is invalid. ${errors?.[0]?.message}`, errors?.[0]?.next);
  const policy = { ...before, mode } as const;
  if (inherited && inherited.mode !== mode) {
    throw new Failure(
      `The owner's policy is in force here, and its mode is ${inherited.mode}.`,
      "change it there, or give this repository its own policy with --reviewers or `ordergate init`.",
    );
  }
  const clone = { repository, files };
  const { action = workflows?.usualAction(clone) ?? "", runsOn } = request;
  const written = await workflows?.write({ ...clone, action, runsOn, appToken: true, bundle, policy });
  if (written?.blocker) throw new Failure(written.blocker.message, written.blocker.next);
  const own = inherited || text === undefined ? {} : { [path]: before.mode === mode ? text : withMode(text, mode) };
  // Whoever could push to the default branch may have chosen it.
  const isInherited = request.action === undefined && action !== (workflows?.usualAction({ files: {} }) ?? "");
  const kept = isInherited ? [`The workflow goes on using the Action ${action}, whose authors control the gate.`] : [];
  const notes = [describePolicy(policy), ...kept, ...(written?.notes ?? [])];
  return { texts: { ...own, ...written?.texts }, notes };
}

/** No rule is set until the gate has been seen to answer, since one that waits for nothing blocks everyone. */
function planProbe(platform: Platform, survey: Survey, host: HostPlan, patience: Patience): Step {
  return {
    name: "probe",
    state: "needed",
    heading: "See the gate answer",
    details: [`open a draft pull request from ${PROBE.branch}, then close it and delete that branch`],
    message: "The gate has answered on a pull request.",
    async apply() {
      try {
        // Its text is new each time, so that no earlier answer stands on its commit.
        const files = [{ path: "ordergate-probe.txt", text: `${randomUUID()}\n` }];
        const { head } = await openDraft(platform, survey, PROBE, files);
        await waitFor(patience, host.answer, () => host.hasAnswered(head));
      } finally {
        await discard(platform, PROBE.branch);
      }
    },
  };
}

/** Whether the gate has answered a probe since `install`'s last pull request merged. Absent when neither is recent. */
async function lastProbe({ pulls }: Survey, host: HostPlan): Promise<boolean | undefined> {
  const last = pulls.find(({ branch, merged }) => branch === (merged ? INSTALL : PROBE).branch);
  return last && !last.merged && (await host.hasAnswered(last.head));
}

/** `protect` can plan only once the gate has answered. */
function planRule({ protection }: Platform, { branch }: Survey, host: HostPlan): Step {
  return {
    name: "rule",
    state: "needed",
    heading: `Require the gate on ${quoted(branch)}`,
    details: host.ruleDetails,
    message: `The gate is required on ${quoted(branch)}.`,
    async apply() {
      const plan = await protection.plan(host.rule());
      if (plan.refusal) throw new Failure(plan.refusal.message, plan.refusal.next);
      for (const step of plan.steps) if (step.state === "needed") await step.apply();
    },
  };
}

/** Until the host is set up, `protect` may be unable to plan. Any other failure comes again in the rule's own step. */
async function isRequired({ protection }: Platform, host: HostPlan): Promise<boolean> {
  const plan = await protection.plan(host.rule()).catch(() => undefined);
  return plan !== undefined && !plan.refusal && plan.steps.every((step) => step.state !== "needed" || step.optional);
}

/** Every step is planned from the forge's present state, so a run that failed or waited is taken up by the next. */
export async function planInstall(
  platform: Platform,
  given: InstallRequest,
  tools: InstallTools,
): Promise<InstallPlan> {
  const { conventions, protection } = platform;
  if (!tools.installer.workflows && (given.action ?? given.runsOn) !== undefined) {
    throw new Failure(`On ${conventions.name} the gate is no workflow.`, "leave out the Action's flags.");
  }
  const survey = await protection.installation.survey();
  const [present, open, inForce] = await Promise.all([
    readGateFiles(platform, survey),
    platform.pulls.from({ branch: INSTALL.branch }),
    protection.readPolicy(),
  ]);
  const pending = pendingAmong(open, survey);
  if (pending) throw waitingForMerge(pending);
  if (!("known" in inForce)) throw new Failure("The policy in force could not be read.", "run `ordergate doctor`.");
  const { source, location, policy, errors } = inForce.known;
  if (errors?.[0] && !namesPeople(given))
    throw new Failure(`${location} is invalid. ${errors[0].message}`, errors[0].next);

  // A policy of the repository's own would displace its owner's.
  const inherited = source === "owner" && !namesPeople(given) ? policy : undefined;
  const request = await askUser(given, survey, !inherited && !(policyPathIn(present, conventions) in present), tools);
  const files = Object.fromEntries(Object.entries(present).map(([path, { text }]) => [path, text]));
  const [host, { texts, notes }] = await Promise.all([
    protection.installation.planHost({ ...request, keeper: tools.keeper, waitFor: waitFor.bind(null, tools) }),
    chooseTexts(platform, request, { files, inherited }, tools),
  ]);
  const setUp = [...host.steps, planFiles(platform, survey, INSTALL, changesFor(texts, present), open)];
  const [isHeld, probed] = await Promise.all([
    !request.observe && isRequired(platform, host),
    setUp.every(({ state }) => state !== "needed") && lastProbe(survey, host),
  ]);
  const isDone = request.observe ? probed === true : isHeld && probed !== false;
  const steps: Step[] = [
    ...setUp,
    isDone ? { name: "probe", state: "unchanged" } : planProbe(platform, survey, host, tools),
    isHeld || request.observe ? { name: "rule", state: "unchanged" } : planRule(platform, survey, host),
  ];
  return { branch: survey.branch, steps, notes: [...notes, ...(host.notes ?? [])] };
}

/** The rules go first and the gate last, so that no rule is ever left waiting for it. */
export async function planUninstall(platform: Platform, keeper: KeyKeeper): Promise<InstallPlan> {
  const { protection, pulls } = platform;
  const survey = await protection.installation.survey();
  const [present, open, proposed, kept, rules, { steps: removal, left }] = await Promise.all([
    readGateFiles(platform, survey),
    pulls.from({ branch: UNDO.branch }),
    Promise.all([INSTALL, PROBE].map(({ branch }) => pulls.from({ branch }))),
    keeper.kept(),
    protection.planUndo("all"),
    protection.installation.planRemoval(),
  ]);
  if (rules.refusal) throw new Failure(rules.refusal.message, rules.refusal.next);
  const pending = pendingAmong(open, survey);
  if (pending) throw waitingForMerge(pending);
  const leftovers = [
    ...proposed.flat().map(({ url }) => `close ${url}`),
    ...(kept ? [`delete this machine's copy of the key of the App ${kept.slug}`] : []),
  ];
  const clearing: Step = {
    name: "leftovers",
    state: "needed",
    heading: "Clear up after an unfinished run",
    details: leftovers,
    message: "What an unfinished run left is gone.",
    async apply() {
      await Promise.all([discard(platform, INSTALL.branch), discard(platform, PROBE.branch), keeper.forget()]);
    },
  };
  const deletions = Object.entries(present).map(([path, { blob }]) => ({ path, blob }));
  const removing = planFiles(platform, survey, UNDO, deletions, open);
  const lifting = rules.steps.map((step) => ({ ...step, message: "No rule requires the gate." }));
  const steps = [...lifting, ...(leftovers.length > 0 ? [clearing] : []), removing, ...removal];
  return { branch: survey.branch, steps, notes: left };
}
