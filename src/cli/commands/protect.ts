import { quoted } from "../../model/finding.ts";
import { readProtection } from "../../forges/github/protection/read-protection.ts";
import { readReports } from "../../forges/github/protection/read-reports.ts";
import {
  readSettings,
  type TitleSettings,
  useTitlesAsSubjects,
} from "../../forges/github/protection/repository-settings.ts";
import { listRulesets, saveRuleset } from "../../forges/github/protection/rulesets.ts";
import { inert } from "../../report/inert.ts";
import { connectRepository } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { Failure } from "../../model/failure.ts";
import { withProgress } from "../progress.ts";
import { confirm } from "../prompt.ts";
import { planRule } from "../protect/plan-rule.ts";
import type { Subcommand } from "../subcommand.ts";

interface Options {
  branch?: string;
  app?: string | false;
  titles: boolean;
  yes?: boolean;
  dryRun?: boolean;
}

type Result = "changed" | "unchanged" | "declined" | "planned";

function titlesOffer({ wrong }: TitleSettings): string[] {
  return wrong.map((method) => `make a pull request's title the subject of its ${method} commit`);
}

export const protect: Subcommand<Options> = {
  description:
    "Show and, once confirmed, create the ruleset that requires ordergate, pinned to the App if one posts it. Then offer " +
    "the settings that make a pull request's title its merge subject. It needs an admin's token, and weakens no rule.",
  examples: [
    "ordergate protect",
    "ordergate protect acme/widgets --dry-run",
    "ordergate protect --app acme-gate --yes",
  ],
  exits: { 1: "the gate has not reported yet, so nothing was changed" },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option("--branch <name>", "the branch to protect (default: the default branch)")
      .option("--app <slug or id>", "pin to this App (default: the one that posts the check)")
      .option("--no-app", "pin to no App")
      .option("--no-titles", "leave the merge subject settings alone")
      .option("--dry-run", "show the changes and make none")
      .option("-y, --yes", "make the changes without asking"),

  async run([reference], options, output) {
    const connection = await connectRepository(reference);
    const { defaultBranch, titles, mayAdminister } = await readSettings(connection);
    const branch = options.branch ?? defaultBranch;
    const [protection, reports, rulesets] = await withProgress("Reading the rules", () =>
      Promise.all([readProtection(connection, branch), readReports(connection, branch), listRulesets(connection)]),
    );
    if (!protection) throw new Failure(`There is no branch ${quoted(branch)}.`, "push it first, or name another.");
    const { requirements } = protection;
    const plan = planRule({
      branch,
      defaultBranch,
      requirements,
      reporters: reports.pulls,
      rulesets,
      app: options.app,
    });

    const result = { schema: 1, repository: `${connection.owner}/${connection.name}`, branch };
    if (plan.change === "refused") {
      const { message, next } = plan;
      output.print({ ...result, rule: "refused", message, next }, () => `${inert(message)}\n  Next: ${next}`);
      return EXIT.refused;
    }

    const offer = async (heading: string, details: string[], apply: () => Promise<void>): Promise<Result> => {
      const text = [`${heading} in ${result.repository}:`, ...details.map((line) => `  - ${line}`)]
        .map(inert)
        .join("\n");
      if (output.json) output.note(text);
      else output.print(undefined, () => text);
      if (options.dryRun) return "planned";
      if (!mayAdminister)
        throw new Failure("Only an admin of the repository can change this.", "use an admin's token.");
      if (!options.yes && !(await confirm("Go ahead?"))) return "declined";
      await apply();
      return "changed";
    };
    const rule =
      plan.change === "none"
        ? "unchanged"
        : await offer(plan.message, plan.details, () => saveRuleset(connection, plan.body, plan.id));
    if (rule === "declined") throw new Failure("Cancelled. Nothing was changed.");
    const subjects =
      options.titles && titles?.wrong.length
        ? await offer("Change the settings", titlesOffer(titles), () => useTitlesAsSubjects(connection, titles))
        : "unchanged";

    const ruleset = plan.change === "none" ? undefined : plan.body;
    output.print({ ...result, rule, ruleset, titles: options.titles && !titles ? "unknown" : subjects }, () =>
      [
        plan.change === "none" && inert(plan.message),
        rule === "changed" && inert(`ordergate is now required on ${quoted(branch)}.`),
        subjects === "changed" && "A pull request's title is now its merge subject.",
        options.titles && !titles && "The token can't see the merge subject settings.",
        rule === "changed" ? "  Next: run `ordergate doctor`." : subjects !== "changed" && "Nothing was changed.",
      ]
        .filter(Boolean)
        .join("\n"),
    );
    return EXIT.passed;
  },
};
