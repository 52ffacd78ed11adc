import { randomUUID } from "node:crypto";
import type { Conventions } from "../../model/conventions.ts";
import type { PolicyFacts } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import type { Change, Plan } from "../../model/plan.ts";
import type { Policy } from "../../model/policy.ts";
import type { Platform } from "../../platform/platform.ts";
import type { HostPlan, HostRequest, KeyKeeper, Survey } from "../../platform/protection.ts";
import { changesIn } from "./apply-plan.ts";
import { changesFor, type Delivery, discard, openDraft, planFiles, readPresent, readRivals } from "./files.ts";
import { listsIn, type People, policyPathIn, policyWith } from "./policy-text.ts";
import { proposePeople } from "./propose-people.ts";

export interface InstallRequest extends People, Omit<HostRequest, "files" | "policy"> {
  observe?: boolean;
  /** Absent where nobody can be asked. */
  ask?: (key: Survey["lacks"][number] | "agents" | "reviewers", proposed?: string[]) => Promise<string | string[]>;
}

type InstallPlan = Plan & { notes: string[] };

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

/** The request with the user's answers and, for a new policy, what is proposed where they gave none. */
async function complete(
  given: InstallRequest,
  survey: Survey,
  isNew: boolean,
  conventions: Conventions,
): Promise<InstallRequest> {
  const request = { ...given };
  const proposal = (): People => {
    const gate = request.gateUser?.trim().replace(/^@/, "") ?? survey.gate;
    return isNew ? proposePeople(request, { ...survey, gate }, conventions) : {};
  };
  const open = [...survey.lacks, ...(isNew ? (["agents", "reviewers"] as const) : [])].filter((key) => !given[key]);
  for (const key of open.slice(0, MOST_QUESTIONS)) {
    const proposed = key === "agents" || key === "reviewers" ? proposal()[key] : undefined;
    Object.assign(request, { [key]: await given.ask?.(key, proposed) });
  }
  return { ...request, ...proposal() };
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

/** The owner's policy, where that is in force. One of the repository's own would displace it. */
function inheritedPolicy({ source, location, policy, errors }: PolicyFacts, mode: Policy["mode"]): Policy | undefined {
  if (errors?.[0]) throw new Failure(`${location} is invalid. ${errors[0].message}`, errors[0].next);
  if (source !== "owner") return undefined;
  if (policy?.mode === mode) return policy;
  throw new Failure(
    `The owner's policy is in force here, and its mode is ${policy?.mode}.`,
    "change it there, or give this repository its own policy with --reviewers or `ordergate init`.",
  );
}

/** No rule is set until the gate has been seen to answer, since one that waits for nothing blocks everyone. */
function planProbe(platform: Platform, base: string, host: HostPlan, { waitFor }: InstallRequest): Change {
  return {
    heading: "See the gate answer",
    details: [`open a draft pull request from ${PROBE.branch}, then close it and delete that branch`],
    async apply() {
      try {
        // Its text is new each time, so that no earlier answer stands on its commit.
        const files = [{ path: "ordergate-probe.txt", text: `${randomUUID()}\n` }];
        const { head } = await openDraft(platform, base, PROBE, files);
        await waitFor(host.answer, () => host.hasAnswered(head));
      } finally {
        await discard(platform, PROBE);
      }
    },
  };
}

/** Whether the gate has answered a probe since `install`'s last pull request merged. Absent when neither is recent. */
async function lastProbe({ pulls }: Survey, host: HostPlan): Promise<boolean | undefined> {
  const last = pulls.find(({ branch, merged }) => branch === (merged ? INSTALL : PROBE).branch);
  return last && !last.merged && (await host.hasAnswered(last.head));
}

/** `protect` may be unable to plan until the gate has answered, so it plans again when its turn comes. */
async function planRule({ protection }: Platform, branch: string, host: HostPlan): Promise<Change | undefined> {
  const changes = async (): Promise<Change[]> => changesIn((await protection.plan(host.rule)).steps);
  if ((await changes().catch(() => undefined))?.every(({ optional }) => optional)) return undefined;
  return {
    heading: `Require the gate on ${quoted(branch)}`,
    details: host.ruleDetails,
    async apply() {
      for (const change of await changes()) await change.apply();
    },
  };
}

/** Every step is planned from the forge's present state, so a run that failed or waited is taken up by the next. */
export async function planInstall(platform: Platform, given: InstallRequest): Promise<InstallPlan> {
  const { conventions, protection } = platform;
  const present = await readPresent(platform);
  const { branch, files } = present;
  const [rivals, inForce] = await Promise.all([readRivals(platform, INSTALL, present), protection.readPolicy()]);

  const mode = given.observe ? "observe" : "enforce";
  const path = policyPathIn(files, conventions);
  const inherited = listsIn(given).length === 0 ? inheritedPolicy(inForce, mode) : undefined;
  const request = await complete(given, present, !inherited && !(path in files), conventions);
  const { policy, text } = inherited ? { policy: inherited } : policyWith({ ...request, mode }, files, conventions);

  const host = await protection.installation.planHost({ ...request, files, policy });
  const changes = changesFor({ ...(text && { [path]: text }), ...host.texts }, present);
  const setUp = { ...host.steps, files: planFiles(platform, present, INSTALL, changes, rivals) };
  const [rule, probed] = await Promise.all([
    request.observe ? undefined : planRule(platform, branch, host),
    changesIn(setUp).length === 0 && lastProbe(present, host),
  ]);
  const hasAnswered = request.observe ? probed === true : !rule && probed !== false;
  const probe = hasAnswered ? undefined : planProbe(platform, branch, host, request);
  return { branch, steps: { ...setUp, probe, rule }, notes: [describePolicy(policy), ...(host.notes ?? [])] };
}

async function planLeftovers(platform: Platform, keeper: KeyKeeper): Promise<Change | undefined> {
  const [kept, ...open] = await Promise.all([
    keeper.kept(),
    ...[INSTALL, PROBE].map(({ branch }) => platform.pulls.from({ branch })),
  ]);
  if (!kept && open.flat().length === 0) return undefined;
  return {
    heading: "Clear up after an unfinished run",
    details: [
      ...open.flat().map(({ url }) => `close ${url}`),
      kept && `delete this machine's copy of the key of the App ${kept.slug}`,
    ],
    apply: () => Promise.all([discard(platform, INSTALL), discard(platform, PROBE), keeper.forget()]),
  };
}

/** The rules go first and the gate last, so that no rule is ever left waiting for it. */
export async function planUninstall(platform: Platform, keeper: KeyKeeper): Promise<InstallPlan> {
  const present = await readPresent(platform);
  const [rules, leftovers, host] = await Promise.all([
    platform.protection.planUndo({ all: true }),
    planLeftovers(platform, keeper),
    platform.protection.installation.planRemoval(),
  ]);
  const rule = rules.steps.rule && { ...rules.steps.rule, message: "No rule requires the gate." };
  const deletions = Object.entries(present.blobs).map(([path, blob]) => ({ path, blob }));
  const files = planFiles(platform, present, UNDO, deletions, await readRivals(platform, UNDO, present));
  const steps = { rule, ...(leftovers && { leftovers }), files, ...host.steps };
  return { branch: present.branch, steps, notes: host.notes };
}
