import { setTimeout as sleep } from "node:timers/promises";
import { InvalidArgumentError, Option } from "commander";
import { examineGate, worstStatus } from "../../engine/install/doctor.ts";
import { type InstallRequest, type InstallTools, planInstall, planUninstall } from "../../engine/install/install.ts";
import { applyPlan, type StepResult } from "../../engine/install/protect.ts";
import { Waiting } from "../../engine/install/waiting.ts";
import type { Conventions } from "../../model/conventions.ts";
import { inert } from "../../report/escape.ts";
import { locateRepository } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { askAccounts, withFileOptions } from "../init/choose-policy.ts";
import { keyKeeper } from "../install/key-keeper.ts";
import { consentOf, say } from "../install/show-plan.ts";
import { ask, canPrompt } from "../prompt.ts";
import type { Subcommand } from "../subcommand.ts";
import { renderChecks } from "./doctor.ts";

type Options = InstallRequest & { undo?: boolean; dryRun?: boolean; yes?: boolean; wait?: number };

/** The built package holds the Action beside the folder of its commands. */
const BUNDLE = new URL("../action/", import.meta.url);

const QUESTIONS = {
  gateUser: "Which account does `ordergate serve` run as?",
  webhookUrl: "At which URL will it be reached?",
  agents: "Which accounts are agents' own? (logins; - for none)",
  reviewers: "Who reviews? (logins; - for any person who can push)",
};

const asker =
  (conventions: Conventions): InstallTools["ask"] =>
  async (key, proposed) => ({
    [key]:
      key === "agents" || key === "reviewers"
        ? await askAccounts(key, QUESTIONS[key], conventions, proposed)
        : await ask(QUESTIONS[key], key === "gateUser" ? "--gate-user" : "--webhook-url"),
  });

function parseSeconds(text: string): number {
  if (!/^\d{1,4}$/.test(text)) throw new InvalidArgumentError("Give a number of seconds, up to 9999.");
  return Number(text);
}

export const install: Subcommand<Options> = {
  description:
    "Gate a repository, with an admin's token. It proposes a policy, registers an App whose key only the default branch " +
    "can use, commits the files or opens a pull request for them, sees the gate answer, requires it, and runs `doctor`. " +
    "GitHub needs no server; on Gitea it connects `ordergate serve`. It shows its plan first. Run it again to go on " +
    "after a failure or a wait, or to upgrade.",
  examples: [
    "ordergate install",
    "ordergate install --observe",
    "ordergate install --agents agent-1 --reviewers mona,hubot --yes",
    "ordergate install --gate-user gate --webhook-url https://gate.example.com",
    "ordergate install --undo",
  ],
  exits: { 1: "it is installed, but `doctor` finds a fault", 3: "waiting, as for its own pull request to merge" },
  configure: (command) =>
    withFileOptions(command)
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option("--observe", "only watch: block nothing, and set no rule")
      .option("--gate-user <login>", "on Gitea, the gate's own account")
      .option("--webhook-url <url>", "on Gitea, where it will reach `ordergate serve`; set WEBHOOK_SECRET too")
      .option(
        "--wait <seconds>",
        "how long to wait for the App or the gate (default: 300, or 30 on Gitea)",
        parseSeconds,
      )
      .addOption(new Option("--undo", "remove the gate's rules, files and key").conflicts(["observe", "action"]))
      .option("--dry-run", "show the plan and change nothing")
      .option("-y, --yes", "take what is proposed, and ask nothing"),

  async run([reference], options, output) {
    const { site, ...repository } = await locateRepository(reference);
    const [platform, installer] = await Promise.all([site.open(repository), site.installer()]);
    const fullName = `${repository.owner}/${repository.name}`;
    const keeper = keyKeeper(installer, site.badgeLinks(repository, "ordergate").page, output);
    const tools: InstallTools = {
      installer,
      keeper,
      bundle: BUNDLE,
      ask: canPrompt() && !options.yes ? asker(site.conventions) : undefined,
      seconds: options.wait,
      sleep,
      note: (text) => output.note(inert(text)),
    };
    const steps: Record<string, StepResult> = {};
    const head = { schema: 1, repository: fullName, steps };
    try {
      const plan = options.undo
        ? await planUninstall(platform, keeper)
        : await planInstall(platform, { ...options, webhookSecret: process.env.WEBHOOK_SECRET }, tools);
      const { notes } = plan;
      // What is left for the user to remove must wait until no rule needs it.
      if (notes.length > 0 && !options.undo) say(output, notes);
      const consent = { ...consentOf(options, fullName, output), made: (message: string) => say(output, [message]) };
      await applyPlan({ ...plan, mayAdminister: true }, consent, steps);
      if (options.dryRun ?? options.undo) {
        const ending = Object.values(steps).includes("changed") ? "The gate is removed." : "Nothing was changed.";
        const left = options.dryRun ? [] : notes.map(inert);
        output.print({ ...head, state: options.dryRun ? "planned" : "removed", notes }, () =>
          [ending, ...left].join("\n"),
        );
        return EXIT.passed;
      }
      const { checks } = await examineGate(platform);
      const status = worstStatus(checks);
      output.print(
        { ...head, state: options.observe ? "observing" : "installed", notes, doctor: { status, checks } },
        (colors) => `\n${renderChecks(checks, false, colors)}`,
      );
      return { ok: EXIT.passed, warning: EXIT.passed, unknown: EXIT.failed, failed: EXIT.refused }[status];
    } catch (error) {
      if (!(error instanceof Waiting)) throw error;
      const { message, next } = error;
      output.print({ ...head, state: "waiting", message, next }, () => `${inert(message)}\n  Next: ${inert(next)}`);
      return EXIT.waiting;
    }
  },
};
