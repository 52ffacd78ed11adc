import githubAppJwt from "universal-github-app-jwt";
import { causeOf, Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import type { HostPlan, HostRequest } from "../../../platform/installation.ts";
import type { RegisteredApp } from "../../../platform/installer.ts";
import type { Step } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";
import { rest, unlessHidden } from "../api/rest.ts";
import { createOctokit } from "../connect/create-octokit.ts";
import { refuseGiteaOptions } from "../protection/plan.ts";
import { readProtection, requirementsOf } from "../protection/read-protection.ts";
import { readReportersOn } from "../protection/read-reports.ts";
import { ruleName } from "../protection/rule-checks.ts";
import { readGateRulesets } from "../protection/rulesets.ts";
import { ENVIRONMENT, limitToBranch, readLimits, readStoredApp, storeApp } from "./environment.ts";

const PATIENCE_SECONDS = 300;
const LONGEST_APP_NAME = 34;
const REPLACE_KEY = `To replace it, make a new one in the App's settings, run \`gh secret set PRIVATE_KEY --env ${ENVIRONMENT} < FILE\`, and delete the old one.`;

/** Only the App itself may ask. */
async function isInstalled(connection: Connection, { id, settings }: RegisteredApp): Promise<boolean> {
  const { token } = await githubAppJwt({ id, privateKey: (settings.PRIVATE_KEY ?? "").replaceAll("\\n", "\n") });
  const octokit = await createOctokit(connection.octokit.request.endpoint.DEFAULTS.baseUrl, token);
  return (await unlessHidden(rest({ ...connection, octokit }, "GET /installation"), [404])) !== undefined;
}

/** The environment comes first, so that no key is made until there is a safe place for it. */
export async function planApp(connection: Connection, request: HostRequest): Promise<HostPlan> {
  refuseGiteaOptions(request);
  const { keeper } = request;
  const { default_branch: branch, owner, name } = await rest(connection, "GET /");
  const [limits, stored, kept, rules, rulesets] = await Promise.all([
    readLimits(connection, branch),
    readStoredApp(connection),
    keeper.kept(),
    readProtection(connection, branch),
    readGateRulesets(connection),
  ]);
  let appId = kept?.id ?? stored;
  const requirements = rules?.requirements ?? [];
  const active = rulesets.filter(({ enforcement }) => enforcement === "active");
  const foreign = [...requirements, ...active.flatMap(requirementsOf)].find(
    ({ pin }) => typeof pin === "number" && pin !== appId,
  );
  if (foreign) {
    throw new Failure(
      `The environment ${ENVIRONMENT} does not hold the key of App ${foreign.pin}, and ${ruleName(foreign)} takes ordergate only from that.`,
      "if that App serves this repository, `ordergate doctor` checks it. To replace it, run `ordergate protect --undo` first, with --branch for another branch's rule.",
    );
  }
  const pushers = `anyone who can change ${quoted(branch)}`;
  const exposure = request.observe
    ? [`While the gate only watches, ${pushers} can read the App's key.`]
    : [`The gate has not been required, so ${pushers} may have read the App's key. ${REPLACE_KEY}`];

  const environment: Step = {
    name: "environment",
    state: "needed",
    heading: `${limits ? "Limit" : "Create"} the environment ${ENVIRONMENT}`,
    details: [
      `let only ${quoted(branch)} use it${stored ? ". Other branches may have read the App's key, so replace that" : ""}`,
    ],
    message: `Only ${quoted(branch)} can use the environment ${ENVIRONMENT}.`,
    apply: () => limitToBranch(connection, branch),
  };
  const app: Step = {
    name: "app",
    state: "needed",
    heading: kept ? `Finish setting up the App ${kept.slug}` : "Set up an App",
    details: [
      ...(kept ? [] : [`register it for ${owner.login}, with no webhook, which you confirm in a browser`]),
      `store its key in the environment ${ENVIRONMENT}, and nowhere else`,
      "wait while you install it on this repository",
    ],
    message: "The App is installed, and its key is stored.",
    async apply() {
      const choices = {
        name: `ordergate-${owner.login}-${name}`.slice(0, LONGEST_APP_NAME),
        org: owner.type === "Organization" ? owner.login : undefined,
        public: false,
      };
      const registered = kept ?? (await keeper.register(choices));
      await storeApp(connection, registered).catch((error: unknown) => {
        throw new Failure(
          `The key of the App ${registered.slug} could not be stored: ${causeOf(error)}`,
          `run this again, with a token that may write the environment's secrets and variables. Until then the key is in ${keeper.file}.`,
        );
      });
      await keeper.forget();
      appId = registered.id;
      const what = `the App to be installed on ${owner.login}/${name}`;
      const next = `install it at ${registered.installUrl}, and run this again.`;
      await request.waitFor({ what, next, seconds: PATIENCE_SECONDS }, () => isInstalled(connection, registered));
    },
  };
  return {
    steps: [
      limits?.defaultBranchOnly ? { name: "environment", state: "unchanged" } : environment,
      stored && !kept ? { name: "app", state: "unchanged" } : app,
    ],
    notes: request.observe || (stored && requirements.length === 0) ? exposure : [],
    rule: () => ({ app: String(appId) }),
    ruleDetails: [
      "take its check only from that App, require a pull request, and let nobody bypass either",
      "make a pull request's title the subject of its merge commit",
    ],
    async hasAnswered(commit) {
      const { apps, unseen } = await readReportersOn(connection, commit);
      if (apps.some(({ id }) => id === appId)) return true;
      if (unseen) throw new Failure(unseen.message, unseen.next);
      return false;
    },
    answer: {
      what: "the gate to answer on a pull request",
      next:
        "see that the App is installed on this repository, and what the runs of ordergate say under Actions. Then run this again." +
        (requirements.length > 0 ? " Meanwhile `ordergate protect --undo` lets work merge." : ""),
      seconds: PATIENCE_SECONDS,
    },
  };
}
