import type { Facts, Pull, Retarget, Time } from "../../../model/facts.ts";
import { keyOf, type Landing, type Move, type View } from "../../../model/question.ts";
import type { Tools } from "../facts/fact-source.ts";
import { readLog, tipsAt, upTo } from "../branch-log.ts";
import { forkPointsOf, known, mergeBase, type PullTools } from "./commit-graph.ts";

/** A tip that the base may have had when a review was given. */
export interface BaseTip {
  oid: string;
  /** Earlier tips, with no force-push since. */
  below: string[];
  /** It is the present base, which has only gained commits since. */
  grew: boolean;
  /** The log lags, so the base may have been further on. */
  atLeast: boolean;
  /** From when the present base is known to have held it, where nothing else may have been the base. */
  since?: Time;
}

/** When the pull request was last retargeted, reopened or had its base force-pushed. Since then its base has only gained commits. */
function lastBaseChange({ retargets, baseRewrites, reopenedAt = -1 }: Pull): Time {
  return Math.max(retargets.at(-1)?.at ?? -1, baseRewrites.at(-1)?.at ?? -1, reopenedAt);
}

/** Whether pull requests' merges show that the base had a commit before a time, and has kept it. */
export function mergedBefore(
  pull: Pull,
  oid: string,
  merges: Landing[] | undefined,
  at: Time,
  alone: boolean,
): boolean {
  const changed = lastBaseChange(pull);
  // If all that two branches share is a first commit, they have shared it from the start.
  if (merges?.[0]?.at === 0) return alone && changed < at;
  const here = merges?.filter(({ into }) => into === pull.base.branch) ?? [];
  return here.some((merge) => merge.commit === oid && merge.at > changed) && here.every((merge) => merge.at < at);
}

export function mergesAtHand(answers: Facts["answers"], oid: string): Landing[] | undefined {
  const fact = answers[keyOf({ kind: "merges-of", oid })];
  return fact && "known" in fact ? (fact.known as Landing[]) : undefined;
}

function cacheKey({ connection, facts }: PullTools, oid: string): string {
  return `${connection.owner}/${connection.name} in-branch ${facts.pull.base.branch} ${oid}`;
}

function mergesKey({ connection, facts }: Tools, oid: string): string {
  return `${connection.owner}/${connection.name} merges-under ${facts?.pull.number} ${oid}`;
}

/**
 * Reads how the commit that a former head sat on came into the base, which usually spares the base's log. It is kept
 * for this pull request alone, which records it if the base loses that commit later.
 */
export async function keepMergesOf(tools: Tools, oid: string): Promise<void> {
  if (!tools.facts?.pull.reviews.length) return;
  const fact = await tools.ask({ kind: "merges-of", oid });
  if ("known" in fact) tools.cache.set(mergesKey(tools, oid), fact);
}

/** Whether the base is known, without a call, to have had a commit before a time. */
export function heldAtHand(tools: PullTools, oid: string, at: Time, alone: boolean): boolean {
  const { pull, answers } = tools.facts;
  const fact = tools.cache.get(cacheKey(tools, oid));
  const since = fact && "known" in fact ? (fact.known as Time) : Infinity;
  const kept = tools.cache.get(mergesKey(tools, oid)) as { known: Landing[] } | undefined;
  const merges = mergesAtHand(answers, oid) ?? kept?.known;
  return (lastBaseChange(pull) < since && since <= at) || mergedBefore(pull, oid, merges, at, alone);
}

/** Where the branch that was the target until `left`, or still is, stood at a time. Empty if its log doesn't show that. */
async function tipsOf(tools: PullTools, left: Retarget | undefined, at: Time, baseMoves?: Move[]): Promise<BaseTip[]> {
  const { pull } = tools.facts;
  const branch = left?.from ?? pull.base.branch;
  const [log, tip] = await Promise.all([
    (!left && baseMoves) || readLog(tools.connection, branch, at),
    left ? known(tools, { kind: "branch-tip", branch }) : pull.base.oid,
  ]);
  const entered = pull.retargets[(left ? pull.retargets.indexOf(left) : pull.retargets.length) - 1]?.at ?? -Infinity;
  const rewrites = pull.baseRewrites.filter((rewrite) => entered <= rewrite.at && rewrite.at <= (left?.at ?? Infinity));
  const before = log.filter((move) => move.at < at);
  const [moved, changed] = [before.at(-1)?.at ?? -Infinity, lastBaseChange(pull)];
  // A log lags at its end only, so one that has a later move is whole up to that.
  const whole = log.some((move) => move.at > at) || upTo(log, tip ?? undefined, rewrites, at)?.length === log.length;
  if (!whole && changed >= moved) return [];

  const tips = tipsAt(log, at);
  const grew = changed < at && !log.some((move) => move.at >= at && (move.forced || !move.after));
  const sure = tips.length === 1 && before.length > 0;
  const lastForced = before.findLastIndex((move) => move.forced || !move.before);
  const unforced = before.slice(Math.max(0, lastForced));
  return tips.map((oid) => ({
    oid,
    below: sure ? unforced.flatMap(({ after }) => after ?? []) : [],
    grew,
    atLeast: !whole,
    since: sure && grew ? Math.max(moved, changed) + 1 : undefined,
  }));
}

/** Every tip that the base may have had at a time, by the logs, or `undefined` when they don't show that. */
export async function baseTipsAt(tools: PullTools, at: Time, baseMoves?: Move[]): Promise<BaseTip[] | undefined> {
  const { retargets } = tools.facts.pull;
  // A retarget in the review's own second may have come before it or after.
  const targets = [...retargets.filter((one) => one.at === at), retargets.find((one) => one.at > at)];
  const tips = await Promise.all(targets.map((left) => tipsOf(tools, left, at, baseMoves)));
  return tips.every(({ length }) => length > 0) ? tips.flat() : undefined;
}

/** Whether a head shares the same commits with an earlier tip as with the present one, and so shows the same diff. */
async function sharesTheSame(tools: PullTools, tip: BaseTip, head: string, points: string[]): Promise<boolean> {
  const { pull } = tools.facts;
  const holds = async (point: string): Promise<boolean> => {
    const held = tip.below.includes(point) || (await mergeBase(tools, point, tip.oid)) === point;
    if (held && tip.since !== undefined) tools.cache.set(cacheKey(tools, point), { known: tip.since });
    return held;
  };
  if (tip.grew) return (await Promise.all(points.map(holds))).every(Boolean);
  if (tip.oid === pull.base.oid) return true;
  // Another branch, or this one before a force-push, may also have held commits that are the pull request's own today.
  const [then, now, ...held] = await Promise.all([
    mergeBase(tools, tip.oid, head),
    points.length === 1 ? points[0] : mergeBase(tools, pull.base.oid, head),
    ...(points.length === 1 ? [] : points.map(holds)),
  ]);
  return then !== undefined && then === now && held.every(Boolean);
}

/**
 * The diffs that a head may have shown at a time, or `undefined` when that can't be shown. The base's present tip stands
 * for an earlier one only if that had every commit that the head sits on: a commit gained since was part of the diff.
 */
export async function viewsOf(
  tools: PullTools,
  head: string,
  at: Time,
  readTips: () => Promise<BaseTip[] | undefined>,
): Promise<View[] | undefined> {
  const { pull } = tools.facts;
  const present = { base: pull.base.oid, head };
  const points = await forkPointsOf(tools, head);
  const alone = points?.length === 1;
  if (points?.every((point) => heldAtHand(tools, point, at, alone))) return [present];

  const tips = await readTips();
  const views = await Promise.all(
    (tips ?? []).map(async (tip) => {
      if (points && (await sharesTheSame(tools, tip, head, points))) return present;
      return tip.atLeast ? undefined : { base: tip.oid, head };
    }),
  );
  if (tips && views.every((view) => view !== undefined)) return views;

  const merged = await Promise.all(
    (points ?? []).map(async (oid) =>
      mergedBefore(pull, oid, await known(tools, { kind: "merges-of", oid }), at, alone),
    ),
  );
  return points && merged.every(Boolean) ? [present] : undefined;
}
