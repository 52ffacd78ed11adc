import { Option } from "commander";
import { examinePolicy } from "../../engine/install/doctor.ts";
import { namesPeople, type People } from "../../engine/install/policy-text.ts";
import { tryGit } from "../../forges/git/run-git.ts";
import { siteAt } from "../../forges/pick-platform.ts";
import type { Conventions } from "../../model/conventions.ts";
import { Failure } from "../../model/failure.ts";
import type { Policy } from "../../model/policy.ts";
import type { Clone, Installer, WorkflowOptions, Workflows } from "../../platform/installer.ts";
import { inert } from "../../report/escape.ts";
import { locateRepository, openRepository } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { explainError } from "../explain-error.ts";
import { choosePolicy, withFileOptions } from "../init/choose-policy.ts";
import { readFiles, writeFiles } from "../init/files.ts";
import { withProgress } from "../progress.ts";
import type { Subcommand } from "../subcommand.ts";

type Options = People & WorkflowOptions & { app?: boolean; force?: boolean };

const WORKFLOW_OPTIONS = ["action", "visibility", "runsOn", "appToken"] as const;

/** The built package holds the Action beside the folder of its commands. */
const BUNDLE = new URL("../action/", import.meta.url);

async function writeWorkflows(
  workflows: NonNullable<Installer["workflows"]>,
  request: Clone & WorkflowOptions & { policy?: Policy },
): Promise<Workflows> {
  const action = request.action ?? workflows.usualAction(request);
  return withProgress("Looking up the Action", () => workflows.write({ ...request, action, bundle: BUNDLE }));
}

/** What `doctor --policy` would say against it. */
async function notesOn(location: string, policy: Policy | undefined, conventions: Conventions): Promise<string[]> {
  if (!policy) return [`${location} is invalid. \`ordergate doctor --policy ${location}\` says why.`];
  const platform = await openRepository().catch((error: unknown) => explainError(error));
  const { checks } = await examinePolicy({ source: "file", location, policy }, platform, conventions);
  return checks
    .filter(({ check, status }) => status !== "ok" || (check === "orders" && policy.order.coordinators.length === 0))
    .filter(({ check }) => check !== "teams")
    .map(({ message, next }) => (next ? `${message} Next: ${next}` : message));
}

export const init: Subcommand<Options> = {
  description:
    "Write the policy and the Action's workflows into this clone. On a terminal it asks what no flag answers. " +
    "In a policy that is already there, a flag sets its list of accounts and all else is kept.",
  examples: [
    "ordergate init",
    "ordergate init --coordinators mona --reviewers mona,hubot --exempt 'dependabot[bot]' --action acme/ordergate@main",
    "ordergate init --app --reviewers @acme/maintainers",
    "ordergate init --exempt 'renovate[bot]' --force",
  ],
  configure: (command) =>
    withFileOptions(command)
      .addOption(
        new Option("--visibility <kind>", "the repository's (default: ask GitHub)").choices(["public", "private"]),
      )
      .option("--app-token", "have the Action post as your App, whose check can't be forged")
      .addOption(new Option("--app", "the App will serve it: write no workflows").conflicts([...WORKFLOW_OPTIONS]))
      .option("--force", "change files that are already there"),

  async run(_, options, output) {
    const top = await tryGit(process.cwd(), ["rev-parse", "--show-toplevel"]);
    if (top.code !== 0)
      throw new Failure("This folder is not in a git repository.", "run this in a clone, or after `git init`.");
    const root = top.stdout.toString().replace(/\r?\n$/, "");
    const repository = await locateRepository().catch(() => undefined);
    const installer = await (repository?.site ?? siteAt()).installer();
    const { conventions } = installer;
    const forWorkflows = WORKFLOW_OPTIONS.some((key) => options[key] !== undefined);
    if (forWorkflows && !installer.workflows) {
      throw new Failure(`On ${conventions.name} the gate is no workflow.`, "leave out the Action's flags.");
    }

    const present = await readFiles(root, [...conventions.policyPaths.flat(), ...conventions.gateFiles]);
    const { path, text, policy } = await choosePolicy(options, present, conventions);
    const onlyEdits = path in present && namesPeople(options) && !forWorkflows;
    const workflows =
      installer.workflows && !options.app && !onlyEdits
        ? await writeWorkflows(installer.workflows, { ...options, repository, files: present, policy })
        : undefined;
    const texts = { ...(text !== undefined && { [path]: text }), ...workflows?.texts };
    const files = await writeFiles(root, texts, options.force ?? false);
    if (text === undefined) files.unshift({ path, result: "kept" });

    const notes = [
      ...(await withProgress("Checking the policy", () => notesOn(path, policy, conventions))),
      ...(workflows?.notes ?? []),
    ];
    const next = onlyEdits
      ? ["Compare with `git diff`, and bring the change to the default branch."]
      : [
          ...(workflows?.steps ?? installer.serverSteps),
          "Commit these files and push them to the default branch.",
          "On a new branch, write an order with `ordergate new` and open a pull request, so that the gate reports once.",
          `Run \`${installer.protectCommand}\` to require the gate, and \`ordergate doctor\` to see that it holds.`,
        ];
    const byAction = workflows ?? (!options.app && conventions.gateFiles.some((file) => file in present));
    output.print({ schema: 1, host: byAction ? "action" : "app", files, notes, next }, ({ bold, green }) =>
      [
        files.map((file) => `${green(file.result.padEnd(9))} ${file.path}`),
        notes.map(inert),
        [bold("Next"), ...next.map((step, index) => `  ${index + 1}. ${inert(step)}`)],
      ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n"),
    );
    return EXIT.passed;
  },
};
