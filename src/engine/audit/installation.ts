import type { Time } from "../../model/facts.ts";
import { answerAt, type Merge } from "../../model/merge.ts";
import type { BranchCommit, ListedMerge, Past } from "../../platform/history.ts";
import type { BranchChange, Survey } from "./branch-changes.ts";

/** Which rules the gate had at a merge. Version 0.1 asked less, and only results and the policy show when it went. */
export type Rules = "current" | "0.1" | "either";

/** When the gate came, and in which version. Once it is installed, nothing that happens later undoes that. */
export interface Installation {
  /** Without any sign of the gate, nothing can be shown to have come before it. */
  seen: boolean;
  /** Whether it came before a change to the default branch, or before a time. */
  precedes(change: BranchChange | Time): boolean;
  rulesFor(merge: Merge): Rules;
}

/** Every change is held to the gate but a first commit, which no pull request can bring, unless it replaced a history. */
export const ALWAYS_INSTALLED: Installation = {
  seen: true,
  precedes: (change) => typeof change === "number" || !!change.onto || !!change.push?.forced,
  rulesFor: () => "current",
};

function hasGate(commit: BranchCommit | undefined): boolean {
  return Object.keys(commit?.gateFiles ?? {}).length > 0;
}

/** Version 0.1 had no rule for the pull request that brings the gate's files, and refused it for lack of an order. */
export function isLegacyRefusal(merge: Merge): boolean {
  return answerAt(merge).result?.state === "refused" && merge.results.every(({ legacy }) => legacy);
}

function showsGate({ hadGateFiles, merges }: Past): boolean {
  return hadGateFiles || merges.some((merge) => answerAt(merge).result);
}

function earliest(times: Time[]): Time {
  return times.reduce((one, other) => Math.min(one, other), Infinity);
}

/** When the gate is first known to have been there, by signs that rewriting the branch doesn't remove. */
async function firstSign(survey: Survey): Promise<Time> {
  const { merges, branch, pushes = [], since } = survey;
  const signOf = (merge: ListedMerge): Time => {
    const byFiles = hasGate(merge.landed) && merge.base === branch ? merge.at + 1 : Infinity;
    return byFiles < Infinity && isLegacyRefusal(merge) ? byFiles : (answerAt(merge).result?.at ?? byFiles);
  };
  const byMerges = earliest(merges.map(signOf));
  for (const { forced, before, at } of pushes.toReversed()) {
    if (forced && before && at >= since && at < byMerges && showsGate(await survey.before(before))) return at;
  }
  return byMerges;
}

function rulesBy(merges: Merge[]): Installation["rulesFor"] {
  const results = merges.flatMap((merge) => merge.results);
  const upgradedBy = earliest(results.filter(({ legacy }) => !legacy).map(({ at }) => at));
  const legacyUntil = results.reduce((last, { legacy, at }) => (legacy ? Math.max(last, at) : last), -Infinity);
  return (merge) => {
    const { result } = answerAt(merge);
    if (merge.at < upgradedBy) return result?.legacy || merge.at <= legacyUntil ? "0.1" : "either";
    // A pass from before the upgrade may have been left standing. Whoever posts a result can also backdate it.
    const leftStanding = result && result.at < upgradedBy && merge.results.every(({ legacy }) => legacy);
    return leftStanding ? "either" : "current";
  };
}

export async function readInstallation(survey: Survey): Promise<Installation> {
  const { changes, floor, merges } = survey;
  const before = floor && (await survey.before(floor.oid));
  const signedAt = hasGate(floor) || (before && showsGate(before)) ? -Infinity : await firstSign(survey);
  const firstGated = changes.findLastIndex(({ onto, at = -Infinity }) => at >= signedAt || hasGate(onto));
  const ungated = new Set(changes.slice(firstGated + 1));
  const bringing = changes.findLastIndex(({ commit }) => hasGate(commit));
  // A change of unknown time may have come right after the last one whose time is known.
  const broughtAt = bringing < 0 ? Infinity : changes.slice(bringing).find(({ at }) => at !== undefined)?.at;
  const installedAt = Math.min(signedAt, broughtAt ?? -Infinity);
  const seen = installedAt < Infinity;
  const isEarlier = (change: BranchChange | Time): boolean =>
    seen && (typeof change === "number" ? change < installedAt : ungated.has(change));
  return {
    seen,
    precedes: (change) => ALWAYS_INSTALLED.precedes(change) && !isEarlier(change),
    rulesFor: survey.currentRulesOnly ? () => "current" : rulesBy([...merges, ...(before?.merges ?? [])]),
  };
}
