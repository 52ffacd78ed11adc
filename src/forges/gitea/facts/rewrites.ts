import type { Pull, Rewrite, Time } from "../../../model/facts.ts";
import type { CachedRepository } from "../../git/cache.ts";
import { mergeBase } from "../../git/history.ts";
import type { ForcePush, Standing } from "./notes.ts";

/** The gate's notes, and last the present standing. */
type Sighting = Standing & { at: Time };

type Holds = (later: string, earlier: string) => Promise<boolean>;

/** Whether one commit is another, or has it as an ancestor. False too when either is gone. */
export async function descends(repository: CachedRepository, later: string, earlier: string): Promise<boolean> {
  if (later === earlier) return true;
  return (await repository.obtain(later, earlier)) && (await mergeBase(repository, earlier, later)) === earlier;
}

/** What a closed pull request's base has done since its last note is no part of its history. */
export async function findRewrites(
  repository: CachedRepository,
  { commits, retargets }: Pull,
  sightings: Sighting[],
  isOpen: boolean,
): Promise<Pick<Pull, "headRewrites" | "baseRewrites">> {
  // Without merges each commit holds those before it, which saves asking git.
  const line = commits.every(({ parentCount }) => parentCount === 1) ? commits.map(({ oid }) => oid) : [];
  const holds: Holds = async (later, earlier) =>
    (line.includes(earlier) && line.indexOf(earlier) < line.indexOf(later)) || descends(repository, later, earlier);
  const [ofHead, ofBase] = await Promise.all([
    headRewrites(sightings, retargets, holds),
    baseRewrites(isOpen ? sightings : sightings.slice(0, -1), holds),
  ]);
  return { headRewrites: ofHead, baseRewrites: ofBase };
}

/**
 * The force-pushes of the head, oldest first. A force-push or a retarget erases the timeline's earlier pushes, and a push
 * to a closed pull request is never in it. So the history is whole only if the notes start before any erasure, and each
 * force-push leads from one noted head to the next. Otherwise it has a gap: a rewrite with no `before`.
 */
async function headRewrites(sightings: Sighting[], retargets: { at: Time }[], holds: Holds): Promise<Rewrite[]> {
  const unexplained = new Map(sightings.flatMap(({ forcePushes }) => forcePushes).map((push) => [push.id, push]));
  const rewrites: Rewrite[] = [];
  const gaps = retargets.slice(0, sightings[0]?.retargets).map(({ at }) => at);

  async function pushBetween(before: string, after: string): Promise<ForcePush | undefined> {
    for (const push of unexplained.values()) {
      if ((await holds(push.before, before)) && (await holds(after, push.after))) return push;
    }
    return undefined;
  }

  for (const [index, { head: after, at }] of sightings.entries()) {
    const before = sightings[index - 1]?.head ?? after;
    if (await holds(after, before)) continue;
    const push = await pushBetween(before, after);
    rewrites.push(push ?? { at, before, after });
    if (push) unexplained.delete(push.id);
    else gaps.push(at);
  }
  rewrites.push(...unexplained.values());
  gaps.push(...Array.from(unexplained.values(), ({ at }) => at));
  if (gaps.length > 0) rewrites.unshift({ at: Math.max(...gaps) });
  return rewrites.map(({ at, before, after }) => ({ at, before, after })).sort((one, other) => one.at - other.at);
}

/** The force-pushes of the base that the notes show, each at the time when it was first seen. */
async function baseRewrites(sightings: Sighting[], holds: Holds): Promise<Rewrite[]> {
  const rewrites: Rewrite[] = [];
  for (const [index, { tip, retargets, at }] of sightings.entries()) {
    const last = sightings[index - 1];
    if (last?.retargets === retargets && !(await holds(tip, last.tip)))
      rewrites.push({ at, before: last.tip, after: tip });
  }
  return rewrites;
}
