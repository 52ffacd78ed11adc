import { existsSync } from "node:fs";
import { join } from "node:path";
import { Option } from "commander";
import { tryGit } from "../../forges/git/run-git.ts";
import { listedTeams } from "../../policy/listed-teams.ts";
import { type Policy, POLICY_PATH } from "../../model/policy.ts";
import { EXIT } from "../exit-code.ts";
import { Failure } from "../../model/failure.ts";
import { isPinned } from "../init/action-reference.ts";
import { choosePolicy, namesPeople, splitAccounts } from "../init/choose-policy.ts";
import { chooseWorkflows, type WorkflowOptions } from "../init/choose-workflows.ts";
import type { People } from "../init/policy-text.ts";
import { workflowTexts } from "../init/workflow-texts.ts";
import { writeFiles, type Written } from "../init/write-files.ts";
import type { Subcommand } from "../subcommand.ts";

type Options = Partial<People> & WorkflowOptions & { app?: boolean; force?: boolean };
type Workflows = Awaited<ReturnType<typeof chooseWorkflows>>;

function accounts(flag: string, description: string): Option {
  return new Option(`${flag} <accounts>`, description).argParser((text, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    ...splitAccounts(text),
  ]);
}

function nextSteps(workflows: Workflows | undefined): string[] {
  const action = workflows?.action;
  return [
    !action &&
      "Install your App on this repository. If you have none, run `ordergate setup` and `ordergate serve` elsewhere.",
    action &&
      !isPinned(action) &&
      `See that ${action.owner}/${action.name} holds a copy of ordergate that this repository may use. Then run ` +
        `\`ordergate init --force --action ${action.path}@COMMIT\`, as whoever can move ${action.ref} there controls the gate.`,
    "Commit these files and push them to the default branch.",
    "On a new branch, write an order with `ordergate new` and open a pull request, so that the gate reports once.",
    "Run `ordergate protect` to require the gate, and `ordergate doctor` to see that it holds.",
  ].filter((step) => typeof step === "string");
}

function notesOn(policy: Policy | undefined, workflows: Workflows | undefined): string[] {
  return [
    policy?.order.coordinators.length === 0 && "No coordinator is listed, so an agent can write its own order.",
    policy &&
      workflows &&
      listedTeams(policy).length > 0 &&
      "A job's token can't read teams. List logins instead, or give the Action an app-token.",
    workflows?.guessed &&
      "GitHub could not be asked, so the workflows are those for a public repository. They work on a private one too, " +
        "where `--visibility private` gives quicker ones.",
    workflows && "Anyone who can push can forge the Action's status. A check that is pinned to an App can't be forged.",
  ].filter((note) => typeof note === "string");
}

export const init: Subcommand<Options> = {
  description:
    "Write the policy and the Action's workflows into this clone. On a terminal it asks what no flag answers. " +
    "A policy that is already there is kept, unless a flag names accounts.",
  examples: [
    "ordergate init",
    "ordergate init --coordinators mona --reviewers mona,hubot --exempt 'dependabot[bot]' --action acme/ordergate@main",
    "ordergate init --app --reviewers @acme/maintainers",
  ],
  configure: (command) =>
    command
      .addOption(accounts("--coordinators", "who may write an order"))
      .addOption(accounts("--reviewers", "who may give a verdict"))
      .addOption(accounts("--exempt", "authors who need no order"))
      .addOption(accounts("--override", "who may overrule the gate"))
      .option(
        "--action <owner/repo@ref>",
        "your copy of the Action (default: ordergate@main under this repository's owner)",
      )
      .addOption(
        new Option("--visibility <kind>", "the repository's (default: ask GitHub)").choices(["public", "private"]),
      )
      .addOption(new Option("--app", "the App will serve it: write no workflows").conflicts(["action", "visibility"]))
      .option("--force", "replace files that differ"),

  async run(_, options, output) {
    const top = await tryGit(process.cwd(), ["rev-parse", "--show-toplevel"]);
    if (top.code !== 0)
      throw new Failure("This folder is not in a git repository.", "run this in a clone, or after `git init`.");
    const root = top.stdout.toString().replace(/\r?\n$/, "");

    const keep = existsSync(join(root, POLICY_PATH)) && !namesPeople(options);
    const chosen = keep ? undefined : await choosePolicy(options);
    const workflows = options.app ? undefined : await chooseWorkflows(options);
    const texts = { ...(chosen && { [POLICY_PATH]: chosen.text }), ...(workflows && workflowTexts(workflows)) };
    const files: Written[] = await writeFiles(root, texts, options.force ?? false);
    if (keep) files.unshift({ path: POLICY_PATH, result: "kept" });

    const next = nextSteps(workflows);
    const notes = notesOn(chosen?.policy, workflows);
    output.print({ schema: 1, host: workflows ? "action" : "app", files, notes, next }, ({ bold, green }) =>
      [
        files.map(({ path, result }) => `${green(result.padEnd(9))} ${path}`),
        notes,
        [bold("Next"), ...next.map((step, index) => `  ${index + 1}. ${step}`)],
      ]
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n"),
    );
    return EXIT.passed;
  },
};
