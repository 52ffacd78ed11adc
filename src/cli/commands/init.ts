import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Option } from "commander";
import { examinePolicy } from "../../engine/install/doctor.ts";
import { listsIn, type People, policyPathIn, policyWith } from "../../engine/install/policy-text.ts";
import { tryGit } from "../../forges/git/run-git.ts";
import { siteAt } from "../../forges/pick-platform.ts";
import type { Conventions } from "../../model/conventions.ts";
import { Failure } from "../../model/failure.ts";
import type { Policy } from "../../model/policy.ts";
import type { WorkflowRequest } from "../../platform/installer.ts";
import { parsePolicy } from "../../policy/parse-policy.ts";
import { inert } from "../../report/escape.ts";
import { locateRepository, openRepository } from "../connect.ts";
import { explainError } from "../explain-error.ts";
import { askAccounts, withFileOptions } from "../install/options.ts";
import { renderNext } from "../install/show.ts";
import { withProgress } from "../progress.ts";
import { canPrompt, confirm } from "../prompt.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

type Options = People & WorkflowRequest & { app?: boolean; force?: boolean };

const WORKFLOW_OPTIONS = ["action", "visibility", "runsOn", "appToken"] as const;
const ASKED = ["coordinators", "reviewers", "exempt", "override"] as const;

interface Written {
  path: string;
  result: "created" | "replaced" | "unchanged" | "kept";
}

/** The texts of those of these files that exist, by path. */
async function readFiles(root: string, paths: string[]): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const path of paths) {
    try {
      texts[path] = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(join(root, path)));
    } catch (error) {
      if (error instanceof TypeError)
        throw new Failure(`${path} is not UTF-8 text.`, "save it as UTF-8, or delete it.");
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw Object.assign(error as Error, { path });
    }
  }
  return texts;
}

function resultFor(text: string, present: string | undefined): Written["result"] {
  if (present === undefined) return "created";
  return present === text || present.replaceAll("\r\n", "\n") === text ? "unchanged" : "replaced";
}

/** Writes all of the files or, when one would be replaced without leave, none. */
async function writeFiles(root: string, texts: Record<string, string>, force: boolean): Promise<Written[]> {
  const present = await readFiles(root, Object.keys(texts));
  const files = Object.entries(texts).map(([path, text]) => ({ path, text, result: resultFor(text, present[path]) }));
  const differing = files.filter(({ result }) => result === "replaced").map(({ path }) => path);
  if (differing.length > 0 && !force && !(canPrompt() && (await confirm(`Change ${differing.join(", ")}?`)))) {
    throw new Failure(
      `Nothing was written, as this would change ${differing.join(", ")}.`,
      "pass --force, then compare with `git diff`.",
    );
  }
  for (const { path, text, result } of files) {
    if (result === "unchanged") continue;
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: result === "created" ? "wx" : "w" });
  }
  return files.map(({ path, result }) => ({ path, result }));
}

/** On a terminal it asks for a new policy's lists, unless one is given. `text` is absent for a file that is to be kept. */
export async function choosePolicy(
  given: People,
  files: Record<string, string>,
  conventions: Conventions,
): Promise<{ text?: string; policy?: Policy }> {
  if (listsIn(given).length > 0) return policyWith(given, files, conventions);
  const present = files[policyPathIn(files, conventions)];
  if (present !== undefined) return parsePolicy(present);
  const people: People = {};
  if (canPrompt()) for (const list of ASKED) people[list] = await askAccounts(list);
  return policyWith(people, files, conventions);
}

/** What `doctor --policy` would say against it. */
async function notesOn(location: string, policy: Policy | undefined, conventions: Conventions): Promise<string[]> {
  if (!policy) return [`${location} is invalid. \`ordergate doctor --policy ${location}\` says why.`];
  const platform = await openRepository().catch(explainError);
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
    const { conventions, workflows: writeWorkflows } = installer;
    const forWorkflows = WORKFLOW_OPTIONS.some((key) => options[key] !== undefined);
    if (forWorkflows && !writeWorkflows) {
      throw new Failure(`On ${conventions.name} the gate is no workflow.`, "leave out the Action's flags.");
    }

    const present = await readFiles(root, [...conventions.policyPaths.flat(), ...conventions.gateFiles]);
    const path = policyPathIn(present, conventions);
    const { text, policy } = await choosePolicy(options, present, conventions);
    const onlyEdits = path in present && text !== undefined && !forWorkflows;
    const workflows =
      writeWorkflows && !options.app && !onlyEdits
        ? await withProgress("Looking up the Action", () =>
            writeWorkflows({ ...options, files: present, policy }, repository),
          )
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
    output.print({ host: byAction ? "action" : "app", files, notes, next }, (colors) => [
      ...files.map((file) => `${colors.green(file.result.padEnd(9))} ${file.path}`),
      notes.length > 0 && `\n${notes.map(inert).join("\n")}`,
      ...renderNext(next, colors),
    ]);
    return EXIT.passed;
  },
};
