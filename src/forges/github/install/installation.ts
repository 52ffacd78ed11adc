import { causeOf, Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { kindOf } from "../../../model/forge-error.ts";
import { type Change, needsAdmin } from "../../../model/plan.ts";
import { listedTeams } from "../../../model/policy.ts";
import type { RegisteredApp } from "../../../platform/installer.ts";
import type { FileChange, HostPlan, HostRequest, Installation } from "../../../platform/protection.ts";
import type { Connection } from "../api/client.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
import { createOctokit } from "../connect/client.ts";
import { refuseGiteaOptions } from "../protection/plan.ts";
import { readReportersOn } from "../protection/read-reports.ts";
import { readProtection, readRulesets, requirementsOf } from "../protection/rules.ts";
import { apiUrlOf, readSettings } from "../protection/settings.ts";
import { chooseWorkflows } from "./choose-workflows.ts";
import {
  admitOnly,
  ENVIRONMENT,
  limitToBranch,
  readPatterns,
  readStoredApp,
  REPLACE_KEY,
  storeApp,
} from "./environment.ts";
import { appName } from "./installer.ts";
import { GATE_WORKFLOW } from "./workflow-texts.ts";

const PATIENCE_SECONDS = 300;

/** Only the App itself may ask. */
async function isInstalled(connection: Connection, { id, settings }: RegisteredApp): Promise<boolean> {
  const { default: githubAppJwt } = await import("universal-github-app-jwt");
  const { token } = await githubAppJwt({ id, privateKey: (settings.PRIVATE_KEY ?? "").replaceAll("\\n", "\n") });
  const octokit = createOctokit(apiUrlOf(connection), token);
  return (await unlessHidden(rest({ ...connection, octokit }, "GET /installation"), [404])) !== undefined;
}

async function setUpApp(connection: Connection, app: RegisteredApp, { keeper, waitFor }: HostRequest): Promise<void> {
  await storeApp(connection, app).catch((error: unknown) => {
    throw new Failure(
      `The key of the App ${app.slug} could not be stored: ${causeOf(error)}`,
      `run this again, with a token that may write the environment's secrets and variables. Until then the key is in ${keeper.file}.`,
    );
  });
  await keeper.forget();
  const what = `the App to be installed on ${connection.owner}/${connection.name}`;
  const next = `install it at ${app.installUrl}, and run this again.`;
  await waitFor({ what, next, seconds: PATIENCE_SECONDS }, () => isInstalled(connection, app));
}

/** The Action, and the App as which it posts. The environment comes first, so that no key is made without a safe place. */
async function planHost(connection: Connection, request: HostRequest): Promise<HostPlan> {
  refuseGiteaOptions(request);
  const { keeper, policy } = request;
  const { defaultBranch: branch, org } = await readSettings(connection);
  const [patterns, stored, kept, rules, rulesets] = await Promise.all([
    readPatterns(connection),
    readStoredApp(connection),
    keeper.kept(),
    readProtection(connection, branch),
    readRulesets(connection),
  ]);
  const appId = kept?.id ?? stored;
  const requirements = rules?.requirements ?? [];
  const foreign = [...requirements, ...rulesets.flatMap(requirementsOf)].find(
    ({ pin }) => typeof pin === "number" && pin !== appId,
  );
  if (foreign) {
    throw new Failure(
      `The environment ${ENVIRONMENT} does not hold the key of App ${foreign.pin}, and ${foreign.name} takes ordergate only from that.`,
      "if that App serves this repository, `ordergate doctor` checks it. To replace it, run `ordergate protect --undo` first, with --branch for another branch's rule.",
    );
  }

  // Without a rule, whoever can change the branch can read the key. So a gate that only watches gets none unless it must.
  const appToken = policy.mode === "enforce" || appId !== undefined || listedTeams(policy).length > 0;
  const { texts, notes, blocker } = await chooseWorkflows({ ...request, appToken }, apiUrlOf(connection), connection);
  if (blocker) throw blocker;
  const where = quoted(branch);
  if (!appToken) notes.push("The gate watches with the job's own token. It gets its App when you enforce it.");
  else if (policy.mode === "observe")
    notes.push(`While the gate only watches, anyone who can change ${where} can read the App's key.`);
  else if (stored && requirements.length === 0) {
    notes.push(
      `The gate has not been required, so anyone who can change ${where} may have read the App's key. ${REPLACE_KEY}`,
    );
  }

  const rule = { app: String(appId) };
  const environment: Change = {
    heading: `${patterns ? "Limit" : "Create"} the environment ${ENVIRONMENT}`,
    details: [
      `let only ${where} use it${stored ? ". Other branches may have read the App's key, so replace that" : ""}`,
    ],
    apply: () => limitToBranch(connection, branch),
  };
  const app: Change = {
    heading: kept ? `Finish setting up the App ${kept.slug}` : "Set up an App",
    details: [
      !kept && `register it for ${connection.owner}, with no webhook, which you confirm in a browser`,
      `store its key in the environment ${ENVIRONMENT}, and nowhere else`,
      "wait while you install it on this repository",
    ],
    async apply() {
      const registered = kept ?? (await keeper.register({ name: appName(connection.owner, connection.name), org }));
      rule.app = String(registered.id);
      await setUpApp(connection, registered, request);
    },
  };
  return {
    steps: {
      environment: appToken && !admitOnly(patterns ?? [], branch) ? environment : undefined,
      app: appToken && (kept ?? !stored) ? app : undefined,
    },
    texts,
    notes,
    rule,
    ruleDetails: [
      "take its check only from that App, require a pull request, and let nobody bypass either",
      "make a pull request's title the subject of its merge commit",
      ...(GATE_WORKFLOW in request.files ? ["clear any red or pending status from the job's token"] : []),
    ],
    async hasAnswered(commit) {
      const { apps, status, unseen } = await readReportersOn(connection, commit);
      if (!appToken) return status;
      if (apps.some(({ id }) => String(id) === rule.app)) return true;
      if (unseen) throw unseen;
      return false;
    },
    answer: {
      what: "the gate to answer on a pull request",
      next:
        `see ${appToken ? "that the App is installed on this repository, and " : ""}what the runs of ordergate say under Actions. Then run this again.` +
        (requirements.length > 0 ? " Meanwhile `ordergate protect --undo` lets work merge." : ""),
      seconds: PATIENCE_SECONDS,
    },
  };
}

async function commit(connection: Connection, message: string, files: FileChange[], branch?: string): Promise<void> {
  const { defaultBranch } = await readSettings(connection);
  const { commit: tip } = await rest(connection, "GET /branches/{branch}", { branch: defaultBranch });
  const entries = files.map(({ path, text }) => ({
    path,
    mode: "100644" as const,
    type: "blob" as const,
    ...(text === undefined ? { sha: null } : { content: text }),
  }));
  const tree = await rest(connection, "POST /git/trees", { base_tree: tip.commit.tree.sha, tree: entries }).catch(
    (error: unknown) => {
      // GitHub answers 404 to a tree that changes a workflow, when the token may not.
      if (kindOf(error) !== "missing" && kindOf(error) !== "forbidden") throw error;
      throw new Failure(
        "The token may not write these files.",
        "give it the workflow scope (`gh auth refresh -s workflow`), or Contents and Workflows: write. Then run this again.",
      );
    },
  );
  const { sha } = await rest(connection, "POST /git/commits", { message, tree: tree.sha, parents: [tip.sha] });
  if (branch) await rest(connection, "POST /git/refs", { ref: `refs/heads/${branch}`, sha });
  else await rest(connection, "PATCH /git/refs/{ref}", { ref: `heads/${defaultBranch}`, sha });
}

export function createInstallation(connection: Connection): Installation {
  return {
    async survey() {
      const { defaultBranch: branch, readOnly } = await readSettings(connection);
      if (readOnly) throw needsAdmin();
      const [tip, { data: viewer }, writers, pulls] = await Promise.all([
        unlessHidden(rest(connection, "GET /branches/{branch}", { branch }), [404]),
        connection.octokit.request("GET /user"),
        allPages((page) => rest(connection, "GET /collaborators", page)),
        rest(connection, "GET /pulls", { state: "all", per_page: 100 }),
      ]);
      if (!tip) return undefined;
      return {
        branch,
        tip: tip.commit.sha,
        protected: tip.protected,
        viewer: viewer.login,
        writers: writers.filter(({ permissions }) => permissions?.push).map(({ login }) => login),
        pulls: pulls.map(({ user, head, base, merged_at }) => ({
          author: user?.login,
          branch: head.repo?.id === base.repo.id ? head.ref : undefined,
          head: head.sha,
          merged: Boolean(merged_at),
        })),
        lacks: [],
      };
    },

    planHost: (request) => planHost(connection, request),
    async planRemoval() {
      const [exists, app] = await Promise.all([readPatterns(connection), readStoredApp(connection)]);
      const environment = exists && {
        heading: `Delete the environment ${ENVIRONMENT}`,
        details: ["delete the App's key with it"],
        apply: () => rest(connection, "DELETE /environments/{environment_name}", { environment_name: ENVIRONMENT }),
      };
      const left = `GitHub lets no command delete an App. Delete the one with id ${app} under its owner's Settings > Developer settings.`;
      return { steps: { environment }, notes: app ? [left] : [] };
    },

    commit: (...change) => commit(connection, ...change),
    closePull: (pull_number) => rest(connection, "PATCH /pulls/{pull_number}", { pull_number, state: "closed" }),
    deleteBranch: (branch) =>
      unlessHidden(rest(connection, "DELETE /git/refs/{ref}", { ref: `heads/${branch}` }), [404, 422]),
  };
}
