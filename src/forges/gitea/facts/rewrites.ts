import type { Rewrite, Time } from "../../../model/facts.ts";
import type { CachedRepository } from "../../git/cache.ts";
import { mergeBase } from "../../git/history.ts";
import type { ForcePush, Standing } from "./notes.ts";

/** The gate's notes, and last the present standing. */
type Sighting = Standing & { at: Time };

/** False too when either commit is gone. */
export type Holds = (later: string, earlier: string) => Promise<boolean>;

/** `line` is commits of which each holds those before it, which saves asking git. */
export function holdsIn(repository: CachedRepository, line: string[] = []): Holds {
  return async (later, earlier) =>
    later === earlier ||
    (line.includes(earlier) && line.indexOf(earlier) < line.indexOf(later)) ||
    ((await repository.obtain(later, earlier)) && (await mergeBase(repository, earlier, later)) === earlier);
}

/**
 * The force-pushes of the head, oldest first. A force-push or a retarget erases the timeline's earlier pushes, and a push
 * to a closed pull request is never in it. So the history is whole only if the notes start before any erasure, and each
 * force-push leads from one noted head to the next. Otherwise it has a gap: a rewrite with no `before`.
 */
export async function headRewrites(sightings: Sighting[], retargets: { at: Time }[], holds: Holds): Promise<Rewrite[]> {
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
  for (const push of unexplained.values()) {
    rewrites.push(push);
    gaps.push(push.at);
  }
  return [...(gaps.length > 0 ? [{ at: Math.max(...gaps) } as Rewrite] : []), ...rewrites]
    .map(({ at, before, after }) => ({ at, before, after }))
    .sort((one, other) => one.at - other.at);
}

/** The force-pushes of the base that the notes show, each at the time when it was first seen. */
export async function baseRewrites(sightings: Sighting[], holds: Holds): Promise<Rewrite[]> {
  const rewrites: Rewrite[] = [];
  for (const [index, { tip, retargets, at }] of sightings.entries()) {
    const last = sightings[index - 1];
    if (last?.retargets === retargets && !(await holds(tip, last.tip)))
      rewrites.push({ at, before: last.tip, after: tip });
  }
  return rewrites;
}
