import type { Colors } from "picocolors/types.js";
import { examineGate, examinePolicy, type Row, worstStatus } from "../../engine/install/doctor.ts";
import type { Status } from "../../model/diagnosis.ts";
import { counted } from "../../model/finding.ts";
import { inert } from "../../report/escape.ts";
import { siteAt } from "../../forges/pick-platform.ts";
import { locateRepository, openRepository } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { explainError } from "../explain-error.ts";
import { withProgress } from "../progress.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import type { Subcommand } from "../subcommand.ts";

const COLOURS = { ok: "green", warning: "yellow", unknown: "magenta", failed: "red" } as const;

function closing(status: Status, warnings: string, tried: boolean): string {
  return {
    ok: tried ? "The policy is sound." : "The gate holds.",
    warning: `${tried ? "The policy is valid" : "The gate is in force"}, with ${warnings}.`,
    unknown: `It is not known whether ${tried ? "the policy is sound" : "the gate holds"}.`,
    failed: tried ? "The policy would not work." : "The gate does not hold.",
  }[status];
}

export function renderChecks(rows: Row[], tried: boolean, colors: Colors): string {
  const lines = rows.map(({ check, status, message, next }) => {
    const line = `${colors[COLOURS[status]](status.padEnd(8))} ${check.padEnd(10)} ${inert(message)}`;
    return next ? `${line}\n${" ".repeat(20)}${colors.dim(`Next: ${inert(next)}`)}` : line;
  });
  const warnings = counted(rows.filter(({ status }) => status === "warning").length, "warning");
  const status = worstStatus(rows);
  const watching = !tried && status === "warning" && rows.some(({ check }) => check === "mode");
  return `${lines.join("\n")}\n\n${colors.bold(watching ? "The gate is only watching." : closing(status, warnings, tried))}`;
}

/** A file is tried against the repository where one can be opened, and by itself otherwise. */
async function tryPolicy(path: string, reference: string | undefined): Promise<{ repository?: string; checks: Row[] }> {
  const policy = await readPolicyOption(path);
  const located = await locateRepository(reference).catch(() => undefined);
  const platform = await openRepository(reference).catch((error: unknown) => explainError(error));
  return examinePolicy(policy, platform, (located?.site ?? siteAt()).conventions);
}

export const doctor: Subcommand<{ branch?: string; strict?: boolean; policy?: string }> = {
  description:
    "Say whether the gate really holds: the policy and its accounts, the rule that requires it, who can forge or bypass it, the merge " +
    "queue and the merge subject. It changes nothing.",
  examples: [
    "ordergate doctor",
    "ordergate doctor acme/widgets --strict --json",
    "ordergate doctor --policy .github/ordergate.yml",
  ],
  exits: {
    0: "nothing failed, and nothing is unknown",
    1: "a check failed",
    2: "a check is unknown, or could not run",
  },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or its URL (default: this clone's)")
      .option("--branch <name>", "the branch to examine (default: the default branch)")
      .option("--policy <file>", "try this policy alone, before it is in force; it works offline too")
      .option("--strict", "exit 1 on a warning too"),

  async run([reference], { branch, strict, policy }, output) {
    const { checks, ...subject } = await withProgress("Examining", async () =>
      policy === undefined ? examineGate(await openRepository(reference), branch) : tryPolicy(policy, reference),
    );
    const status = worstStatus(checks);
    output.print({ schema: 1, ...subject, status, checks }, (colors) =>
      renderChecks(checks, policy !== undefined, colors),
    );
    if (status === "failed" || (strict && checks.some((row) => row.status === "warning"))) return EXIT.refused;
    return status === "unknown" ? EXIT.failed : EXIT.passed;
  },
};
