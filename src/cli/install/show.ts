import type { Colors } from "picocolors/types.js";
import type { Consent } from "../../engine/install/apply-plan.ts";
import { type Row, worstStatus } from "../../engine/install/doctor.ts";
import { counted } from "../../model/finding.ts";
import type { Steps } from "../../model/plan.ts";
import { inert } from "../../report/escape.ts";
import { EXIT } from "../subcommand.ts";
import { describeProblem, type Output, type Problem } from "../output.ts";
import { confirm } from "../prompt.ts";

/** Text that comes before a command's result. Under `--json` it goes to standard error. */
export function say(output: Output, lines: string[]): void {
  if (output.json) output.note(lines.map(inert));
  else output.print(undefined, () => lines.map(inert));
}

export function consentOf(
  { yes, dryRun }: { yes?: boolean; dryRun?: boolean },
  repository: string,
  output: Output,
): Consent {
  return {
    dryRun,
    show: ({ heading, details }) =>
      say(output, [`${heading} in ${repository}:`, ...details.filter(Boolean).map((line) => `  - ${line}`)]),
    agrees: async () => yes ?? confirm("Go ahead?"),
  };
}

/** What there is to say of a step that is over. */
export function outcomeOf(step: NonNullable<Steps[string]>): string {
  return "apply" in step ? (step.message ?? `${step.heading}: done.`) : step.message;
}

/** The result of a run that stopped short of its plan. */
export function printStop(output: Output, json: object, { message, next }: Problem): void {
  output.print({ ...json, message, next }, () => describeProblem({ message, next }));
}

export function renderNext(steps: string[], { bold }: Colors): string[] {
  return [`\n${bold("Next")}`, ...steps.map((step, index) => `  ${index + 1}. ${inert(step)}`)];
}

const COLOURS = { ok: "green", warning: "yellow", unknown: "magenta", failed: "red" } as const;

export const STATUS_EXITS = { ok: EXIT.passed, warning: EXIT.passed, unknown: EXIT.failed, failed: EXIT.refused };

export function renderChecks(rows: Row[], subject: "gate" | "policy", colors: Colors): string {
  const lines = rows.map(({ check, status, message, next }) => {
    const line = `${colors[COLOURS[status]](status.padEnd(8))} ${check.padEnd(10)} ${inert(message)}`;
    return next ? `${line}\n${" ".repeat(20)}${colors.dim(`Next: ${inert(next)}`)}` : line;
  });
  const warnings = counted(rows.filter(({ status }) => status === "warning").length, "warning");
  const watches = rows.some(({ check }) => check === "mode");
  const closings = {
    gate: {
      ok: "The gate holds.",
      warning: watches ? "The gate is only watching." : `The gate is in force, with ${warnings}.`,
      unknown: "It is not known whether the gate holds.",
      failed: "The gate does not hold.",
    },
    policy: {
      ok: "The policy is sound.",
      warning: `The policy is valid, with ${warnings}.`,
      unknown: "It is not known whether the policy is sound.",
      failed: "The policy would not work.",
    },
  };
  return `${lines.join("\n")}\n\n${colors.bold(closings[subject][worstStatus(rows)])}`;
}
