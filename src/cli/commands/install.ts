import { setTimeout as sleep } from "node:timers/promises";
import { Option } from "commander";
import { applyPlan, type Consent, type Results } from "../../engine/install/apply-plan.ts";
import { examineGate, fullName, worstStatus } from "../../engine/install/doctor.ts";
import { type InstallRequest, planInstall, planUninstall } from "../../engine/install/install.ts";
import { Waiting } from "../../model/plan.ts";
import { inert } from "../../report/escape.ts";
import { locateRepository } from "../connect.ts";
import { askAccounts, numberUpTo, withFileOptions, withServerOptions } from "../install/options.ts";
import { keyKeeper } from "../install/register-app.ts";
import { consentOf, outcomeOf, printStop, renderChecks, say, STATUS_EXITS } from "../install/show.ts";
import type { Output } from "../output.ts";
import { ask, canPrompt } from "../prompt.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

type Options = InstallRequest & { undo?: boolean; dryRun?: boolean; yes?: boolean; wait?: number };

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;

const askUser: InstallRequest["ask"] = (key, proposed) => {
  if (key === "gateUser") return ask("Which account does `ordergate serve` run as?", "--gate-user");
  if (key === "webhookUrl") return ask("At which URL will it be reached?", "--webhook-url");
  return askAccounts(key, proposed);
};

/** `limit` is the seconds to wait in place of each wait's own. */
function waiter(limit: number | undefined, output: Output): InstallRequest["waitFor"] {
  return async ({ what, next, seconds }, isDone) => {
    for (let waitedMs = 0; !(await isDone());) {
      if (waitedMs >= (limit ?? seconds) * 1000) throw new Waiting(what, next);
      if (waitedMs === 0) output.note(inert(`Waiting for ${what}…`));
      const pauseMs = Math.min(FIRST_PAUSE_MS + waitedMs / 2, LONGEST_PAUSE_MS);
      await sleep(pauseMs);
      waitedMs += pauseMs;
    }
  };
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
    withServerOptions(withFileOptions(command))
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option("--observe", "only watch: block nothing, and set no rule")
      .option(
        "--wait <seconds>",
        "how long to wait for the App or the gate (default: 300, or 30 on Gitea)",
        numberUpTo(9999),
      )
      .addOption(new Option("--undo", "remove the gate's rules, files and key").conflicts(["observe", "action"]))
      .option("--dry-run", "show the plan and change nothing")
      .option("-y, --yes", "take what is proposed, and ask nothing"),

  async run([reference], options, output) {
    const { undo, dryRun, yes, observe } = options;
    const { site, ...repository } = await locateRepository(reference);
    const [platform, installer] = await Promise.all([site.open(repository), site.installer()]);
    const keeper = keyKeeper(installer, site.badgeLinks(repository, "ordergate").page, output);
    const steps: Results = {};
    const head = { repository: fullName(platform), steps };
    const consent: Consent = {
      ...consentOf(options, head.repository, output),
      made: (change) => say(output, [outcomeOf(change)]),
    };
    const request = {
      ...options,
      keeper,
      webhookSecret: process.env.WEBHOOK_SECRET,
      ask: canPrompt() && !yes ? askUser : undefined,
      waitFor: waiter(options.wait, output),
    };
    try {
      const { notes, ...plan } = await (undo ? planUninstall(platform, keeper) : planInstall(platform, request));
      // What is left for the user to remove must wait until no rule needs it.
      if (!undo) say(output, notes);
      await applyPlan(plan, consent, steps);
      if (dryRun ?? undo) {
        output.print({ ...head, state: dryRun ? "planned" : "removed", notes }, () => [
          Object.values(steps).includes("changed") ? "The gate is removed." : "Nothing was changed.",
          ...(dryRun ? [] : notes.map(inert)),
        ]);
        return EXIT.passed;
      }
      const { checks } = await examineGate(platform);
      const doctor = { status: worstStatus(checks), checks };
      const state = observe ? "observing" : "installed";
      output.print({ ...head, state, notes, doctor }, (colors) => `\n${renderChecks(checks, "gate", colors)}`);
      return STATUS_EXITS[doctor.status];
    } catch (error) {
      if (!(error instanceof Waiting)) throw error;
      printStop(output, { ...head, state: "waiting" }, error);
      return EXIT.waiting;
    }
  },
};
