import { readFile } from "node:fs/promises";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { listedTeams } from "../../../model/policy.ts";
import type { WorkflowRequest, Workflows } from "../../../platform/installer.ts";
import type { Connection } from "../api/client.ts";
import { rest } from "../api/rest.ts";
import { ACTION_FILES, ACTION_FOLDER } from "../conventions.ts";
import { parseAction, surveyWorkflows } from "../protection/read-workflows.ts";
import { isEnterpriseServer, readObstacle, readSettings } from "../protection/settings.ts";
import { GATE_WORKFLOW, workflowTexts } from "./workflow-texts.ts";

const OWN_COPY = `./${ACTION_FOLDER}`;

/** The built package holds the Action beside the folder of its commands. */
const BUNDLE = new URL("../action/", import.meta.url);

const absent = (): undefined => undefined;

/** The copy that a workflow uses, by the name that it was pinned from. */
function actionIn(workflow: string): string | undefined {
  const [, uses, pinnedFrom] = /id: ordergate\s+uses: (\S+)(?: # (\S+)$)?/m.exec(workflow) ?? [];
  return pinnedFrom ? uses?.replace(/@.*/, () => `@${pinnedFrom}`) : uses;
}

/** A step's `uses`, pinned to a commit where GitHub can say which. */
async function pin(text: string, connection?: Connection): Promise<{ uses: string; movable?: true }> {
  const action = parseAction(text);
  if (!action) {
    throw new Failure(`${quoted(text)} does not name an Action.`, "write owner/repo@ref, such as acme/ordergate@main.");
  }
  const { owner, name, path, ref, isPinned } = action;
  if (isPinned) return { uses: `${path}@${ref}` };
  const home = connection && { ...connection, owner, name };
  const reply = home && (await rest(home, "GET /commits/{ref}", { ref, per_page: 1 }).catch(absent));
  if (reply) return { uses: `${path}@${reply.sha} # ${ref}` };
  return { uses: `${path}@${ref} # zizmor: ignore[unpinned-uses] until this names a commit`, movable: true };
}

async function copyAction(): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const name of ACTION_FILES) {
    const text = await readFile(new URL(name, BUNDLE), "utf8");
    texts[`${ACTION_FOLDER}/${name}`] = name === "action.yml" ? text.replace("main: dist/action/", "main: ") : text;
  }
  return texts;
}

function chooseRunner(asked: string | undefined, workflow: string, enterpriseServer: boolean): string {
  if (asked !== undefined && !/^\w[\w.-]*$/.test(asked)) {
    throw new Failure(`${quoted(asked)} is not a runner's label.`, "name one label, such as self-hosted.");
  }
  const chosen = /^ {4}runs-on: (?!ubuntu-latest\s*$)(\S.*?)\s*$/m.exec(workflow)?.[1];
  return asked ?? chosen ?? (enterpriseServer ? "self-hosted" : "ubuntu-latest");
}

/** Where GitHub can't be asked, it chooses what works on any repository. */
export async function chooseWorkflows(
  request: WorkflowRequest,
  apiUrl: string,
  connection?: Connection,
): Promise<Workflows> {
  const { policy, visibility } = request;
  const present = request.files[GATE_WORKFLOW] ?? "";
  const { action: named = actionIn(present) ?? OWN_COPY, appToken = surveyWorkflows({ present }).appToken } = request;
  const action = parseAction(named);
  const enterpriseServer = isEnterpriseServer(apiUrl);
  const runner = chooseRunner(request.runsOn, present, enterpriseServer);

  const [settings, pinned, token] = await Promise.all([
    connection && readSettings(connection).catch(absent),
    named === OWN_COPY ? undefined : pin(named, connection),
    appToken ? pin("actions/create-github-app-token@v3", connection) : undefined,
  ]);
  const obstacle = connection && settings && action && (await readObstacle(connection, settings, action).catch(absent));
  const shared = obstacle === "not public" ? undefined : pinned;
  // Naming this repository in `uses` would save the checkout, but anyone who can push could shadow its branch with a tag.
  const checkout = shared ? undefined : await pin("actions/checkout@v5", connection);
  const texts = workflowTexts({
    uses: shared?.uses ?? OWN_COPY,
    tokenUses: token?.uses,
    checkoutUses: checkout?.uses,
    isPrivate: visibility ? visibility === "private" : (settings?.private ?? false),
    runner,
    enterpriseServer,
  });

  const copy = `${action?.owner}/${action?.name}`;
  const notes = [
    // Whoever could push to the default branch may have chosen it.
    shared && !request.action && `The workflow goes on using the Action ${named}, whose authors control the gate.`,
    obstacle === "not public" &&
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
      policy?.mode !== "observe" &&
      "Anyone who can push can forge the Action's status. With --app-token it is a check that a rule can pin to your App.",
  ];
  const access = `other repositories use ${copy}, in its Settings > Actions > General > Access.`;
  const blocker =
    obstacle === "unshared" ? new Failure(`This repository may not use ${copy}.`, `let ${access}`) : undefined;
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
    texts: { ...texts, ...(checkout && (await copyAction())) },
    blocker,
    notes: notes.filter((note) => typeof note === "string"),
    steps: steps.filter((step) => typeof step === "string"),
  };
}
