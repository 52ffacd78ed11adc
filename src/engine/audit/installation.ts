import type { Time } from "../../model/facts.ts";
import { answerAt, type Merge } from "../../model/merge.ts";
import type { BranchCommit, History, ListedMerge } from "../../platform/history.ts";
import type { BranchChange } from "./branch-changes.ts";
import type { Period } from "./first-parents.ts";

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

/** No pull request can bring a repository's first commit. One that replaces a history is another matter. */
export function isRoot({ onto, push }: BranchChange): boolean {
  return onto === undefined && !push?.forced;
}

function hasGate(commit: BranchCommit | undefined): boolean {
  return Object.keys(commit?.gateFiles ?? {}).length > 0;
}

/** Version 0.1 had no rule for the pull request that brings the gate's files, and refused it for lack of an order. */
export function isLegacyRefusal(merge: Merge): boolean {
  const { result } = answerAt(merge, merge.at);
  return result?.state === "refused" && merge.results.every(({ legacy }) => legacy);
}

function showsGate({ hadGateFiles, merges }: Awaited<ReturnType<History["before"]>>): boolean {
  return hadGateFiles || merges.some((merge) => answerAt(merge, merge.at).result);
}

function earliest(times: Time[]): Time {
  return times.reduce((one, other) => Math.min(one, other), Infinity);
}

/** When the gate is first known to have been there, by signs that rewriting the branch doesn't remove. */
async function firstSign(history: History, { merges, branch, pushes = [], since }: Period): Promise<Time> {
  const signOf = (merge: ListedMerge): Time => {
    const byFiles = hasGate(merge.landed) && merge.base === branch ? merge.at + 1 : undefined;
    if (byFiles !== undefined && isLegacyRefusal(merge)) return byFiles;
    return answerAt(merge, merge.at).result?.at ?? byFiles ?? Infinity;
  };
  const byMerges = earliest(merges.map(signOf));
  for (const { forced, before, at } of pushes.toReversed()) {
    if (forced && before && at >= since && at < byMerges && showsGate(await history.before(before))) return at;
  }
  return byMerges;
}

function rulesBy(merges: Merge[]): Installation["rulesFor"] {
  const results = merges.flatMap((merge) => merge.results);
  const upgradedBy = earliest(results.filter(({ legacy }) => !legacy).map(({ at }) => at));
  const legacyUntil = results.reduce((last, { legacy, at }) => (legacy ? Math.max(last, at) : last), -Infinity);
  return (merge) => {
    const { result } = answerAt(merge, merge.at);
    if (merge.at < upgradedBy) return result?.legacy || merge.at <= legacyUntil ? "0.1" : "either";
    // A pass from before the upgrade may have been left standing. Whoever posts a result can also backdate it.
    const leftStanding = result && result.at < upgradedBy && merge.results.every(({ legacy }) => legacy);
    return leftStanding ? "either" : "current";
  };
}

/** `floor` is where the default branch stood before the changes. */
export async function readInstallation(
  history: History,
  changes: BranchChange[],
  floor: BranchCommit | undefined,
  period: Period,
): Promise<Installation> {
  const before = floor && (await history.before(floor.oid));
  const signedAt = hasGate(floor) || (before && showsGate(before)) ? -Infinity : await firstSign(history, period);
  const firstGated = changes.findLastIndex(({ onto, at = -Infinity }) => at >= signedAt || hasGate(onto));
  const ungated = new Set(changes.slice(firstGated + 1));
  const bringing = changes.findLastIndex(({ commit }) => hasGate(commit));
  // A change of unknown time may have come right after the last one whose time is known.
  const broughtAt = bringing < 0 ? Infinity : changes.slice(bringing).find(({ at }) => at !== undefined)?.at;
  const installedAt = Math.min(signedAt, broughtAt ?? -Infinity);
  const seen = installedAt < Infinity;
  return {
    seen,
    precedes(change) {
      if (typeof change === "number") return !seen || change >= installedAt;
      return !isRoot(change) && (!seen || !ungated.has(change));
    },
    rulesFor: rulesBy([...period.merges, ...(before?.merges ?? [])]),
  };
}
