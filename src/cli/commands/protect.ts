import { Option } from "commander";
import { applyPlan, changesIn } from "../../engine/install/apply-plan.ts";
import { fullName } from "../../engine/install/doctor.ts";
import { Refusal } from "../../model/plan.ts";
import type { ProtectRequest } from "../../platform/protection.ts";
import { inert } from "../../report/escape.ts";
import { openRepository } from "../connect.ts";
import { accountsOption, withServerOptions } from "../install/options.ts";
import { consentOf, outcomeOf, printStop } from "../install/show.ts";
import { withProgress } from "../progress.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

export const protect: Subcommand<ProtectRequest & { undo?: boolean; yes?: boolean; dryRun?: boolean }> = {
  description:
    "Show and, once confirmed, create the ruleset that requires ordergate, pinned to the App if one posts it. Then offer " +
    "the settings that make a pull request's title its merge subject. On Gitea, set up the rule that lets only the gate " +
    "merge, its label, its account's access and its webhook. It needs an admin's token, and weakens no rule unless asked to.",
  examples: [
    "ordergate protect",
    "ordergate protect acme/widgets --dry-run",
    "ordergate protect --branch 'release/*' --bypass 'release-bot[bot]'",
    "ordergate protect --undo",
    "ordergate protect --app acme-gate --yes",
    "ordergate protect acme/widgets --gate-user gate --webhook-url https://gate.example.com --yes",
  ],
  exits: { 1: "nothing was changed, as when the gate has not reported yet" },
  configure: (command) =>
    withServerOptions(command)
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option(
        "--branch <name>",
        "the branch to protect, or a pattern such as 'release/*' (default: the default branch)",
      )
      .addOption(accountsOption("--bypass", "who may push past the rule, such as a release bot; '' for nobody"))
      .addOption(new Option("--undo", "lift the rule; it works while the gate is down").conflicts(["bypass", "app"]))
      .option("--app <slug or id>", "pin to this App (default: the one that posts the check)")
      .option("--no-app", "pin to no App")
      .option("--no-titles", "leave the merge subject settings alone")
      .option("--dry-run", "show the changes and make none")
      .option("-y, --yes", "make the changes without asking"),

  async run([reference], { undo, yes, dryRun, ...request }, output) {
    const platform = await openRepository(reference);
    const repository = fullName(platform);
    const plan = await withProgress("Reading the rules", () =>
      undo
        ? platform.protection.planUndo(request)
        : platform.protection.plan({ ...request, webhookSecret: process.env.WEBHOOK_SECRET }),
    ).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    const head = { repository, branch: plan.branch };
    if (plan instanceof Refusal) {
      printStop(output, { ...head, rule: "refused" }, plan);
      return EXIT.refused;
    }

    const results = await applyPlan(plan, consentOf({ yes, dryRun }, repository, output));
    const json = changesIn(plan.steps).reduce((all, change) => ({ ...all, ...change.json }), {});
    const said = Object.entries(plan.steps).filter(
      ([name]) => results[name] !== "planned" && results[name] !== "declined",
    );
    const next = undo ? "`ordergate audit` shows what merges meanwhile." : "run `ordergate doctor`.";
    output.print({ ...head, ...results, ...json }, () => [
      ...said.map(([, step]) => step && inert(outcomeOf(step))),
      Object.values(results).includes("changed") ? `  Next: ${next}` : "Nothing was changed.",
    ]);
    return EXIT.passed;
  },
};
