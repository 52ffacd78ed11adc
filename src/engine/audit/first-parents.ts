import type { Time } from "../../model/facts.ts";
import type { BranchCommit, ListedMerge, Push } from "../../platform/history.ts";
import type { Platform } from "../../platform/platform.ts";

/** How many commits each further round reads below a gap. Most gaps are short. */
const LATER_ROUNDS = [10, 100];

export interface Period {
  branch: string;
  /** `-Infinity` for the whole history. */
  since: Time;
  merges: ListedMerge[];
  pushes?: Push[];
}

export interface FirstParents {
  /** The first-parent line within the period, newest first. */
  commits: BranchCommit[];
  /** Where the branch stood before them. Absent when they reach the root. */
  floor?: BranchCommit;
}

/** Only the forge's clock can show that a commit was on the branch before the period. Its own dates are its author's to choose. */
function floorTest({ branch, since, pushes }: Period): (commit: BranchCommit) => boolean {
  const pushedBefore = new Set(pushes?.filter(({ at }) => at < since).map(({ after }) => after));
  // A merge into another branch may have been pushed here later, which only the log of pushes would show.
  return ({ oid, broughtBy }) =>
    pushedBefore.has(oid) ||
    broughtBy.some(({ commit, at, base }) => commit === oid && at < since && (base === branch || pushes !== undefined));
}

/**
 * The default branch's first-parent line. The merge commits give most of it, so only the gaps between them are read, all
 * side by side, and never the commits that the merges brought in.
 */
export async function readFirstParents(
  { history, conventions }: Platform,
  tip: BranchCommit,
  period: Period,
): Promise<FirstParents> {
  const isFloor = floorTest(period);
  const known = new Map([tip, ...period.merges.flatMap(({ landed }) => landed ?? [])].map((one) => [one.oid, one]));
  const starts = new Map([[tip.oid, 1]]);
  for (const { base, landed, commitCount } of period.merges) {
    if (landed && base === period.branch) starts.set(landed.oid, landed.parents.length === 1 ? commitCount : 1);
  }

  /** Follows first parents down to the next start, the floor or the root, or else gives the commit that is lacking. */
  const gapFrom = (start: string): string | undefined => {
    for (let oid = start; ;) {
      const commit = known.get(oid);
      if (!commit) return oid;
      const [parent] = commit.parents;
      if (parent === undefined || isFloor(commit) || starts.has(parent)) return undefined;
      oid = parent;
    }
  };

  let open = [...starts].map(([oid, count]) => ({ oid, count }));
  for (let round = 0; open.length > 0; round++) {
    const later = round === 0 ? undefined : LATER_ROUNDS[Math.min(round, LATER_ROUNDS.length) - 1];
    open = open.flatMap(({ oid: start, count }) => {
      const oid = gapFrom(start);
      return oid === undefined ? [] : [{ oid, count: later ?? count }];
    });
    const read = await Promise.all(open.map(({ oid, count }) => history.commits(oid, count)));
    for (const commit of read.flat()) known.set(commit.oid, commit);
    const lost = open.find(({ oid }) => !known.has(oid));
    if (lost) throw new Error(`${conventions.name} doesn't show commit ${lost.oid} of ${period.branch}.`);
  }

  const commits: BranchCommit[] = [];
  for (let commit = known.get(tip.oid); commit; commit = known.get(commit.parents[0] ?? "")) {
    if (isFloor(commit)) return { commits, floor: commit };
    commits.push(commit);
  }
  return { commits };
}
