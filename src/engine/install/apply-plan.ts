import { Failure } from "../../model/failure.ts";
import { type Change, needsAdmin, type Plan, type Steps } from "../../model/plan.ts";

export type Results = Record<string, "changed" | "unchanged" | "unknown" | "declined" | "planned">;

export interface Consent {
  dryRun?: boolean;
  show(change: Change): void;
  /** Whether to make the changes that were shown since the last question. */
  agrees(): Promise<boolean>;
  made?(change: Change): void;
}

export function changesIn(steps: Steps): (Change & { name: string })[] {
  return Object.entries(steps).flatMap(([name, step]) => (step && "apply" in step ? { ...step, name } : []));
}

/** Shows, confirms and makes a plan's changes: those that the gate needs as one, then each optional one. `results` fills as it goes. */
export async function applyPlan({ steps, readOnly }: Plan, consent: Consent, results: Results = {}): Promise<Results> {
  for (const [name, step] of Object.entries(steps)) {
    results[name] = step && "apply" in step ? "planned" : (step?.state ?? "unchanged");
  }
  const changes = changesIn(steps);
  const essential = changes.filter(({ optional }) => !optional);
  for (const group of [essential, ...changes.filter(({ optional }) => optional).map((change) => [change])]) {
    group.forEach((change) => consent.show(change));
    if (group.length === 0 || consent.dryRun) continue;
    if (readOnly) throw needsAdmin();
    const agreed = await consent.agrees();
    if (!agreed && group === essential) throw new Failure("Cancelled. Nothing was changed.");
    for (const change of group) {
      if (agreed) await change.apply();
      results[change.name] = agreed ? "changed" : "declined";
      if (agreed) consent.made?.(change);
    }
  }
  return results;
}
