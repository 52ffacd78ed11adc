import { readFile } from "node:fs/promises";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import type { Clone, WorkflowRequest, Workflows } from "../../../platform/installer.ts";
import { listedTeams } from "../../../model/policy.ts";
import type { Connection } from "../api/connection.ts";
import { rest } from "../api/rest.ts";
import type { Host } from "../connect/choose-host.ts";
import { createOctokit } from "../connect/create-octokit.ts";
import { findToken } from "../connect/find-token.ts";
import { ACTION_FILES, ACTION_FOLDER } from "../conventions.ts";
import { GATE_WORKFLOW, workflowTexts } from "./workflow-texts.ts";
import { isPinned, parseActionReference, surveyWorkflows, type ActionReference } from "../protection/read-workflows.ts";
import { isEnterpriseServer, readSettings, readSharing, servesRepository } from "../protection/settings.ts";

const TOKEN_ACTION = "actions/create-github-app-token@v3";
const CHECKOUT_ACTION = "actions/checkout@v5";
const OWN_COPY = `./${ACTION_FOLDER}`;

const absent = (): undefined => undefined;

/** The copy that the workflow uses already, by the name that it was pinned from. Otherwise the repository's own. */
export function usualAction({ files }: Clone): string {
  const [, uses, pinnedFrom] = /id: ordergate\s+uses: (\S+)(?: # (\S+)$)?/m.exec(files[GATE_WORKFLOW] ?? "") ?? [];
  if (uses) return pinnedFrom ? uses.replace(/@.*/, () => `@${pinnedFrom}`) : uses;
  return OWN_COPY;
}

function actionNamed(text: string): ActionReference {
  const action = parseActionReference(text);
  if (action) return action;
  throw new Failure(`${quoted(text)} does not name an Action.`, "write owner/repo@ref, such as acme/ordergate@main.");
}

/** A step's `uses`, pinned to a commit where GitHub can say which. */
async function pin(action: ActionReference, connection?: Connection): Promise<{ uses: string; movable?: true }> {
  const { owner, name, path, ref } = action;
  if (isPinned(action)) return { uses: `${path}@${ref}` };
  const home = connection && { ...connection, owner, name };
  const reply = home && (await rest(home, "GET /commits/{ref}", { ref, per_page: 1 }).catch(absent));
  if (reply) return { uses: `${path}@${reply.sha} # ${ref}` };
  return { uses: `${path}@${ref} # zizmor: ignore[unpinned-uses] until this names a commit`, movable: true };
}

/** The Action as this package holds it, for a repository that keeps its own copy. */
async function copyAction(bundle: URL): Promise<Record<string, string>> {
  const files = ACTION_FILES.map(async (name) => {
    const text = await readFile(new URL(name, bundle), "utf8");
    return [
      `${ACTION_FOLDER}/${name}`,
      name === "action.yml" ? text.replace("main: dist/action/", "main: ") : text,
    ] as const;
  });
  return Object.fromEntries(await Promise.all(files));
}

function chooseRunner(asked: string | undefined, present: string | undefined, enterpriseServer: boolean): string {
  if (asked !== undefined && !/^\w[\w.-]*$/.test(asked)) {
    throw new Failure(`${quoted(asked)} is not a runner's label.`, "name one label, such as self-hosted.");
  }
  const usual = enterpriseServer ? "self-hosted" : "ubuntu-latest";
  return asked ?? (present && present !== "ubuntu-latest" ? present : usual);
}

async function connect(host: Host, repository: Clone["repository"]): Promise<Connection | undefined> {
  const token = repository && (await findToken(host).catch(absent));
  if (!repository || !token) return undefined;
  return { owner: repository.owner, name: repository.name, octokit: await createOctokit(host.apiUrl, token) };
}

/**
 * What the request leaves open is taken from the workflow that is there, or asked of GitHub. Without an answer, it
 * chooses what works on any repository.
 */
export async function chooseWorkflows(host: Host, request: WorkflowRequest): Promise<Workflows> {
  const { files, policy, visibility } = request;
  const action = request.action === OWN_COPY ? undefined : actionNamed(request.action);
  const enterpriseServer = isEnterpriseServer(host.apiUrl);
  const present = files[GATE_WORKFLOW] ?? "";
  const runner = chooseRunner(request.runsOn, /^ {4}runs-on: (\S.*?)\s*$/m.exec(present)?.[1], enterpriseServer);
  const appToken = request.appToken ?? surveyWorkflows([[GATE_WORKFLOW, present]]).appToken;

  const connection = await connect(host, request.repository);
  const [settings, sharing, pinned, token] = await Promise.all([
    connection && readSettings(connection).catch(absent),
    connection && action && readSharing(connection, action).catch(absent),
    action && pin(action, connection),
    appToken ? pin(actionNamed(TOKEN_ACTION), connection) : undefined,
  ]);
  const isPrivate = visibility ? visibility === "private" : (settings?.private ?? false);
  const unusable = settings && sharing && !servesRepository(sharing, settings);
  const shared = unusable ? undefined : pinned;
  // Naming this repository in `uses` would save the checkout, but anyone who can push could shadow its branch with a tag.
  const checkout = shared ? undefined : await pin(actionNamed(CHECKOUT_ACTION), connection);
  const choices = { uses: shared?.uses ?? OWN_COPY, tokenUses: token?.uses, checkoutUses: checkout?.uses };

  const copy = `${action?.owner}/${action?.name}`;
  const notes = [
    unusable &&
      `A public repository can only use a public Action, and ${copy} is not one. So the Action is copied into ${ACTION_FOLDER}.`,
    !appToken &&
      policy &&
      listedTeams(policy).length > 0 &&
      "A job's token can't read teams. List logins instead, or pass --app-token.",
    !visibility &&
      !settings &&
      "GitHub could not be asked, so the workflows are those for a public repository. They work on a private one too, " +
        "where `--visibility private` gives quicker ones.",
    enterpriseServer &&
      runner === "self-hosted" &&
      "Enterprise Server has no runners of GitHub's, so the jobs ask for a self-hosted one. --runs-on names another label.",
    !appToken &&
      "Anyone who can push can forge the Action's status. With --app-token it is a check that a rule can pin to your App.",
  ];
  const access = `other repositories use ${copy}, in its Settings > Actions > General > Access.`;
  const blocker =
    shared && sharing === "unshared"
      ? { message: `This repository may not use ${copy}.`, next: `let ${access}` }
      : undefined;
  const steps = [
    shared?.movable &&
      `See that ${copy} holds a copy of ordergate that this repository may use: a public repository needs a public one. ` +
        `Then run \`ordergate init --force --action ${action?.path}@COMMIT\`, as whoever can move ${action?.ref} there controls the gate.`,
    blocker && `Let ${access}`,
    appToken &&
      "Install your App (`ordergate setup --no-webhook`). Create the environment ordergate, limit it to the default branch, " +
        "and put APP_ID in its variables and PRIVATE_KEY in its secrets.",
  ];
  return {
    texts: {
      ...workflowTexts({ ...choices, isPrivate, runner, enterpriseServer }),
      ...(checkout && (await copyAction(request.bundle))),
    },
    blocker,
    notes: notes.filter((note) => typeof note === "string"),
    steps: steps.filter((step) => typeof step === "string"),
  };
}
