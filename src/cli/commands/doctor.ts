import type { Colors } from "picocolors/types.js";
import { counted } from "../../model/finding.ts";
import { inert } from "../../report/inert.ts";
import { connectRepository } from "../connect.ts";
import type { Diagnosis, Status } from "../doctor/diagnosis.ts";
import { type Examination, examine } from "../doctor/examine.ts";
import { checkQueue, checkTeams, checkWorkflows } from "../doctor/host-checks.ts";
import { checkOrders, checkPolicy, checkTitles } from "../doctor/policy-checks.ts";
import { checkBypass, checkPinned, checkPushes, checkReporting, checkRequired } from "../doctor/rule-checks.ts";
import { EXIT } from "../exit-code.ts";
import { withProgress } from "../progress.ts";
import type { Subcommand } from "../subcommand.ts";

type Row = Diagnosis & { check: string };

const CHECKS: Record<string, (examination: Examination) => Diagnosis[]> = {
  policy: checkPolicy,
  reporting: checkReporting,
  required: checkRequired,
  pinned: checkPinned,
  bypass: checkBypass,
  pushes: checkPushes,
  orders: checkOrders,
  workflows: checkWorkflows,
  teams: checkTeams,
  queue: checkQueue,
  titles: checkTitles,
};

const WORST_FIRST = ["failed", "unknown", "warning"] as const;

const COLOURS = { ok: "green", warning: "yellow", unknown: "magenta", failed: "red" } as const;

function render(rows: Row[], status: Status, colors: Colors): string {
  const lines = rows.map(({ check, status, message, next }) => {
    const line = `${colors[COLOURS[status]](status.padEnd(8))} ${check.padEnd(10)} ${inert(message)}`;
    return next ? `${line}\n${" ".repeat(20)}${colors.dim(`Next: ${inert(next)}`)}` : line;
  });
  const closing = {
    ok: "The gate holds.",
    warning: `The gate is in force, with ${counted(rows.filter((row) => row.status === "warning").length, "warning")}.`,
    unknown: "It is not known whether the gate holds.",
    failed: "The gate does not hold.",
  };
  return `${lines.join("\n")}\n\n${colors.bold(closing[status])}`;
}

export const doctor: Subcommand<{ branch?: string; strict?: boolean }> = {
  description:
    "Say whether the gate really holds: the policy, the rule that requires it, who can forge or bypass it, the merge " +
    "queue and the merge subject. It changes nothing.",
  examples: ["ordergate doctor", "ordergate doctor acme/widgets --strict --json"],
  exits: {
    0: "nothing failed, and nothing is unknown",
    1: "a check failed",
    2: "a check is unknown, or could not run",
  },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option("--branch <name>", "the branch to examine (default: the default branch)")
      .option("--strict", "exit 1 on a warning too"),

  async run([reference], { branch, strict }, output) {
    const connection = await connectRepository(reference);
    const examination = await withProgress("Examining", () => examine(connection, branch));
    const checks = Object.entries(CHECKS).flatMap(([check, diagnose]) =>
      diagnose(examination).map((row) => ({ check, ...row })),
    );
    const has = (status: Status): boolean => checks.some((row) => row.status === status);
    const status = WORST_FIRST.find(has) ?? "ok";

    const repository = `${connection.owner}/${connection.name}`;
    output.print({ schema: 1, repository, branch: examination.branch, status, checks }, (colors) =>
      render(checks, status, colors),
    );
    if (has("failed") || (strict && has("warning"))) return EXIT.refused;
    return has("unknown") ? EXIT.failed : EXIT.passed;
  },
};
