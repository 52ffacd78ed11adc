import { shortHash } from "../../model/target.ts";
import type { Pull } from "../../model/facts.ts";

/**
 * A digest of what a pull request's diff is made from. Pushes only add commits, and every other move is counted here, so
 * a pull request that has the same snapshot at two times showed the same diff all the while between them.
 */
export function snapshotOf(pull: Pull): string {
  const { number, head, commits, headRewrites, baseRewrites, retargets } = pull;
  const moves = [headRewrites, baseRewrites, retargets].map(({ length }) => length);
  const parts = JSON.stringify([number, head.oid, commits.map(({ oid }) => oid).sort(), moves]);
  return shortHash(parts, 32);
}
