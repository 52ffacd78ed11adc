import type { Time } from "../../model/facts.ts";
import type { History, LineCommit } from "../../platform/history.ts";
import type { Period } from "./read-line.ts";
import type { Step } from "./steps.ts";

/** How the default branch stood just before a change. */
export interface Moment {
  tip?: LineCommit;
  /** The gate had been installed. Nothing that happens later undoes that. */
  gated: boolean;
}

export interface Timeline {
  before(step: Step): Moment;
  /** For a change that is not on the line. */
  at(time: Time): Moment;
  /** Without any sign of the gate, nothing can be shown to have come before it. */
  signOfGate: boolean;
}

/** When the gate is first known to have been there, by signs that rewriting the line doesn't remove. */
async function firstSign(archive: History, { merges, branch, pushes = [], since = -Infinity }: Period): Promise<Time> {
  const byMerges = merges
    .map(({ run, landed, base, at }) => run?.at ?? (landed?.hasGate && base === branch ? at + 1 : Infinity))
    .reduce((one, other) => Math.min(one, other), Infinity);
  for (const { forced, before, at } of pushes.toReversed()) {
    if (forced && before && at >= since && at < byMerges && (await archive.hadGateBy(before))) return at;
  }
  return byMerges;
}

/** No pull request can bring a repository's first commit. One that replaces a history is another matter. */
function isRoot({ onto, push }: Step): boolean {
  return onto === undefined && !push?.forced;
}

export async function readTimeline(
  archive: History,
  steps: Step[],
  floor: LineCommit | undefined,
  period: Period,
): Promise<Timeline> {
  const oldestFirst = steps.toReversed();
  const fromTheStart = floor !== undefined && (floor.hasGate || (await archive.hadGateBy(floor.oid)));
  const signedAt = fromTheStart ? -Infinity : await firstSign(archive, period);
  const isGated = ({ onto, at = -Infinity }: Step): boolean => at >= signedAt || !!onto?.hasGate;
  const first = oldestFirst.findIndex(isGated);
  const ungated = new Set(first < 0 ? steps : oldestFirst.slice(0, first));
  const installation = oldestFirst.find(({ commit }) => commit.hasGate);
  const signOfGate = signedAt < Infinity || installation !== undefined;
  // An installation of unknown time may have come right after the last change whose time is known.
  const known = installation && steps.slice(steps.indexOf(installation)).find(({ at }) => at !== undefined);
  const installedAt = signOfGate ? Math.min(signedAt, installation ? (known?.at ?? -Infinity) : Infinity) : -Infinity;
  return {
    signOfGate,
    before: (step) => ({ tip: step.onto, gated: !isRoot(step) && (!signOfGate || !ungated.has(step)) }),
    at: (time) => ({
      tip: steps.find(({ at }) => at !== undefined && at < time)?.commit ?? floor ?? oldestFirst[0]?.commit,
      gated: time >= installedAt,
    }),
  };
}
