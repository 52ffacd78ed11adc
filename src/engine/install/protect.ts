import { Failure } from "../../model/failure.ts";
import type { Step } from "../../platform/protection.ts";

export type StepResult = "changed" | "unchanged" | "unknown" | "declined" | "planned";

type Change = Extract<Step, { state: "needed" }>;

export interface Consent {
  dryRun?: boolean;
  show(change: Change): void;
  /** Whether to make the changes that were shown since the last question. */
  agrees(): Promise<boolean>;
  made?(message: string): void;
}

/** Shows, confirms and makes a plan's changes: those that the gate needs as one, then each optional one. `results` fills as it goes. */
export async function applyPlan(
  { steps, mayAdminister }: { steps: Step[]; mayAdminister: boolean },
  consent: Consent,
  results: Record<string, StepResult> = {},
): Promise<Record<string, StepResult>> {
  for (const { name, state } of steps) results[name] = state === "needed" ? "planned" : state;
  const changes = steps.filter((step) => step.state === "needed");
  const essential = changes.filter(({ optional }) => !optional);
  for (const group of [essential, ...changes.filter(({ optional }) => optional).map((change) => [change])]) {
    group.forEach((change) => consent.show(change));
    if (group.length === 0 || consent.dryRun) continue;
    if (!mayAdminister) throw new Failure("Only an admin of the repository can change this.", "use an admin's token.");
    const agreed = await consent.agrees();
    if (!agreed && group === essential) throw new Failure("Cancelled. Nothing was changed.");
    for (const change of group) {
      if (agreed) await change.apply();
      results[change.name] = agreed ? "changed" : "declined";
      if (agreed) consent.made?.(change.message);
    }
  }
  return results;
}
