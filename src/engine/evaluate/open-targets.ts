import type { Target } from "../../model/target.ts";
import type { Forge, OpenPull, SurveyedPull } from "../../platform/facts.ts";

function byHead(pulls: OpenPull[]): Target[] {
  const targets = new Map<string, Target>();
  for (const { head, number, branch } of pulls) {
    const target = targets.get(head) ?? { commit: head, pulls: [] };
    target.pulls.push({ number, branch });
    targets.set(head, target);
  }
  return [...targets.values()];
}

/** The open pull requests, or those that target `base`, grouped by their head. */
export async function openTargets(forge: Forge, base?: string): Promise<Target[]> {
  return byHead(await forge.openPulls(base));
}

interface SweepTargets {
  /** Heads whose result is missing or was made from other inputs, passes first, and every merge group. */
  stale: Target[];
  /** The other heads. Only a change that leaves no trace on the pull request can have made their results wrong. */
  current: Target[];
  /** A change of a team is such a change, and the policy names one. */
  restsOnTeams: boolean;
}

/** What a sweep has to judge. Where the forge can't tell which results are current, that is every open pull request. */
export async function sweepTargets(forge: Forge): Promise<SweepTargets> {
  if (!forge.survey) return { stale: await openTargets(forge), current: [], restsOnTeams: false };
  const pulls = await forge.survey();
  const queues = new Set(pulls.flatMap(({ queue }) => queue ?? []));
  const groups = await Promise.all([...queues].map((queue) => groupTargets(forge, queue).catch(() => undefined)));
  // A queue that can't be read holds up no other pull request. Its own are judged, and say why or lead to its groups.
  const unread = [...queues].filter((_, index) => !groups[index]);
  const doubted = new Set(pulls.flatMap(({ queue, head }) => (queue && unread.includes(queue) ? [head] : [])));
  const whose = (result: SurveyedPull["result"]): Target[] =>
    byHead(pulls.filter((pull) => (doubted.has(pull.head) ? "stale" : pull.result) === result));
  return {
    stale: [...whose("stale pass"), ...groups.flatMap((some) => some ?? []), ...whose("stale")],
    current: whose("current"),
    restsOnTeams: pulls.some(({ restsOnTeams }) => restsOnTeams),
  };
}

/** A queue's merge groups, or those that hold one pull request: its own, and those behind it. */
export async function groupTargets(forge: Forge, queue: string, holding?: number): Promise<Target[]> {
  const entries = (await forge.readQueue?.(queue)) ?? [];
  const first = holding === undefined ? 0 : entries.findIndex(({ pull }) => pull.number === holding);
  return first < 0 ? [] : entries.slice(first).flatMap(({ commit }) => (commit ? [{ commit, pulls: [], queue }] : []));
}

/** Spreads whole numbers evenly from 0 to 1, whichever run of them is taken. Turns that follow from it need no memory. */
export function spread(index: number): number {
  return (index * (Math.sqrt(5) - 1) * 0.5) % 1;
}
