import type { Forge } from "../../platform/facts.ts";
import type { Target } from "../../model/target.ts";

/** The open pull requests, or those that target `base`, grouped by their head. */
export async function openTargets(forge: Forge, base?: string): Promise<Target[]> {
  const targets = new Map<string, Target>();
  for (const { head, number, branch } of await forge.openPulls(base)) {
    const target = targets.get(head) ?? { commit: head, pulls: [] };
    target.pulls.push({ number, branch });
    targets.set(head, target);
  }
  return [...targets.values()];
}
