import { readSettings } from "../../forges/github/protection/repository-settings.ts";
import { resolveRef } from "../../forges/github/protection/resolve-ref.ts";
import { connectRepository, locateRepository } from "../connect.ts";
import { Failure } from "../../model/failure.ts";
import { withProgress } from "../progress.ts";
import { ask, canPrompt } from "../prompt.ts";
import { type ActionReference, isPinned, parseActionReference } from "./action-reference.ts";
import type { WorkflowChoices } from "./workflow-texts.ts";

export interface WorkflowOptions {
  action?: string;
  visibility?: WorkflowChoices["visibility"];
}

const absent = (): undefined => undefined;

/** The Action has no public home. Only the repository's own owner can create the name that is offered. */
async function chooseAction(given: string | undefined): Promise<ActionReference> {
  if (given !== undefined) return parseActionReference(given);
  const owner = (await locateRepository().catch(absent))?.owner;
  const own = owner && `${owner}/ordergate@main`;
  if (canPrompt())
    return parseActionReference(await ask("Where is your copy of ordergate (owner/repo@ref)?", "--action", own));
  if (own) return parseActionReference(own);
  throw new Failure(
    "This clone has no remote on GitHub, so it is not known where your copy of the Action is.",
    "pass --action owner/repo@ref, or --app if the App will serve this repository.",
  );
}

/** Asks GitHub for what the options leave open. Without an answer, it chooses what works on any repository. */
export async function chooseWorkflows(options: WorkflowOptions): Promise<WorkflowChoices & { guessed: boolean }> {
  const action = await chooseAction(options.action);
  if (options.visibility && isPinned(action)) return { action, visibility: options.visibility, guessed: false };

  const connection = await connectRepository().catch(absent);
  const [settings, commit] = await withProgress("Asking GitHub", () =>
    Promise.all([
      connection && !options.visibility ? readSettings(connection).catch(absent) : undefined,
      connection && !isPinned(action)
        ? resolveRef({ ...connection, owner: action.owner, name: action.name }, action.ref).catch(absent)
        : undefined,
    ]),
  );
  return {
    action: commit ? { ...action, ref: commit, resolvedFrom: action.ref } : action,
    visibility: options.visibility ?? (settings?.private ? "private" : "public"),
    guessed: !options.visibility && !settings,
  };
}
