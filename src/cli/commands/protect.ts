import { Option } from "commander";
import { applyPlan } from "../../engine/install/protect.ts";
import type { ProtectRequest } from "../../platform/protection.ts";
import { inert } from "../../report/escape.ts";
import { openRepository } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { accountsOption } from "../init/choose-policy.ts";
import { consentOf } from "../install/show-plan.ts";
import { withProgress } from "../progress.ts";
import type { Subcommand } from "../subcommand.ts";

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
    command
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
      .option("--gate-user <login>", "on Gitea, the gate's own account")
      .option("--webhook-url <url>", "on Gitea, where it will reach `ordergate serve`; set WEBHOOK_SECRET too")
      .option("--dry-run", "show the changes and make none")
      .option("-y, --yes", "make the changes without asking"),

  async run([reference], { undo, yes, dryRun, ...request }, output) {
    const { repository, protection } = await openRepository(reference);
    const webhookSecret = process.env.WEBHOOK_SECRET;
    const plan = await withProgress("Reading the rules", () =>
      undo ? protection.planUndo(request) : protection.plan({ ...request, webhookSecret }),
    );
    const head = { schema: 1, repository: `${repository.owner}/${repository.name}`, branch: plan.branch };
    if (plan.refusal) {
      const { message, next } = plan.refusal;
      output.print({ ...head, rule: "refused", message, next }, () => `${inert(message)}\n  Next: ${inert(next)}`);
      return EXIT.refused;
    }

    const results = await applyPlan(plan, consentOf({ yes, dryRun }, head.repository, output));
    const json = plan.steps.reduce((all, step) => ({ ...all, ...(step.state === "needed" && step.json) }), {});
    const said = plan.steps.filter(({ name, state }) => state !== "needed" || results[name] === "changed");
    const ending = said.some(({ state }) => state === "needed")
      ? `  Next: ${undo ? "`ordergate audit` shows what merges meanwhile." : "run `ordergate doctor`."}`
      : "Nothing was changed.";
    output.print({ ...head, ...results, ...json }, () =>
      [...said.flatMap(({ message }) => (message ? inert(message) : [])), ending].join("\n"),
    );
    return EXIT.passed;
  },
};
