import type { Change, Commit, Entry, Pull } from "../model/facts.ts";
import { MAX_FORCE_PUSHES } from "../model/size-limits.ts";
import { isAtPlace, pathIn, type Place } from "../policy/order-paths.ts";
import type { Inquiry } from "./inquiry.ts";
import { memoize } from "./memoize.ts";

/** The commits that the pull request's own commits sit on. The base has each of them. */
export function boundaryOf({ commits, overflowing }: Pull): string[] {
  if (overflowing.includes("commits")) return [];
  const own = new Set(commits.map(({ oid }) => oid));
  return [...new Set(commits.flatMap(({ parents }) => parents.map(({ oid }) => oid)))].filter((oid) => !own.has(oid));
}

/** Some commits and their ancestors, as far as `among` leads. */
export function ancestorsOf(oids: string[], among: Commit[]): Set<string> {
  const byOid = new Map(among.map((commit) => [commit.oid, commit]));
  const ancestors = new Set(oids);
  for (const oid of ancestors) for (const parent of byOid.get(oid)?.parents ?? []) ancestors.add(parent.oid);
  return ancestors;
}

/**
 * The pull request's commits before each force-push and now, or `undefined` when there are too many to read. An era
 * that can't be fetched is `undefined` too.
 */
export const erasOf = memoize((inquiry: Inquiry): (Commit[] | undefined)[] | undefined => {
  const { headRewrites, base, commits } = inquiry.pull;
  if (headRewrites.length > MAX_FORCE_PUSHES) return undefined;
  const earlier = inquiry.each(headRewrites, ({ before: head }) =>
    head === undefined ? undefined : inquiry.ask({ kind: "history", base: base.oid, head, places: inquiry.placePaths }),
  );
  return earlier.every((era) => era !== "too-many") ? [...earlier, commits] : undefined;
});

export function mergeBase(inquiry: Inquiry): string | null {
  const { pull } = inquiry;
  const [only, ...others] = boundaryOf(pull);
  if (only && others.length === 0 && pull.commits.every(({ parentCount }) => parentCount <= 2)) return only;
  return inquiry.need({ kind: "merge-base", one: pull.base.oid, other: pull.head.oid });
}

/** Git's merge uses every merge base and a patch is made against one, so with several a patch can hide a change. */
export function hasOneMergeBase(inquiry: Inquiry): boolean {
  const { base, head, commits } = inquiry.pull;
  const points = boundaryOf(inquiry.pull);
  if (points.includes(base.oid)) return true;
  if (commits.some(({ parentCount }) => parentCount > 2)) return false;
  const isAboveAll = (top: string | null | undefined): boolean =>
    !!top &&
    !inquiry.some(points, (one) => one !== top && inquiry.need({ kind: "merge-base", one, other: top }) !== one);
  return isAboveAll(points.at(-1)) || isAboveAll(inquiry.need({ kind: "merge-base", one: base.oid, other: head.oid }));
}

function listsEveryChange(pull: Pull): boolean {
  return pull.changes.length >= pull.changeCount;
}

/** Whether the first read names every path that is touched: a rename hides the path that it left. */
export function listsEveryPath(pull: Pull): boolean {
  return listsEveryChange(pull) && pull.changes.every(({ kind }) => kind !== "renamed");
}

/** Every path that the pull request touches, or `undefined` when there are more than the forge will list. */
export function touchedPaths(inquiry: Inquiry): string[] | undefined {
  const { number, base, head, changes, changeCount: count } = inquiry.pull;
  if (listsEveryPath(inquiry.pull)) return changes.map(({ path }) => path);
  return inquiry.ask({ kind: "touched-paths", number, base: base.oid, head: head.oid, count });
}

/** Every change, with its lines and the path that it left, or `undefined` when the forge won't list them. */
export function wholeChanges(inquiry: Inquiry): Change[] | undefined {
  const { number, base, head, changes, changeCount: count } = inquiry.pull;
  const isWhole = ({ lines, kind, previousPath }: Change): boolean => !!lines && (kind !== "renamed" || !!previousPath);
  if (listsEveryChange(inquiry.pull) && changes.every(isWhole)) return changes;
  return inquiry.ask({ kind: "changes", number, base: base.oid, head: head.oid, count });
}

/** What stands at a path in the merge base and in the head, if those differ. It costs the same however large the diff is. */
function changeAt(inquiry: Inquiry, path: string): { before?: Entry | null; after?: Entry | null } | undefined {
  const [before, after] = inquiry.each([mergeBase(inquiry), inquiry.pull.head.oid], (commit) =>
    commit === null ? null : inquiry.need({ kind: "entry", commit, path }),
  );
  return before?.oid === after?.oid && before?.mode === after?.mode ? undefined : { before, after };
}

/** Whether the pull request changes, moves or deletes a file, or anything in a folder. */
export function touches(inquiry: Inquiry, path: string): boolean {
  const { pull } = inquiry;
  if (pull.changes.some((change) => change.path === path || change.path.startsWith(`${path}/`))) return true;
  return !listsEveryPath(pull) && changeAt(inquiry, path) !== undefined;
}

/** The files that a `*` matches in a folder, given its object id, less those that an `earlier` one has unchanged. */
export function filesIn(
  inquiry: Inquiry,
  place: Place,
  tree: string | undefined,
  earlier: (string | undefined)[] = [],
): { path: string; oid: string }[] {
  const [now = [], ...before] = inquiry.each([tree, ...earlier], (oid) =>
    oid ? inquiry.need({ kind: "tree", oid }) : [],
  );
  const old = new Set(before.flat().map(({ oid, name }) => oid + name));
  return now
    .filter(({ oid, name }) => !old.has(oid + name))
    .map(({ name, oid }) => ({ path: pathIn(place, name), oid }))
    .filter(({ path }) => isAtPlace(place, path));
}

/**
 * What a commit wrote at a place: what none of its parents had there, so a merge hides nothing. The matches of a `*` are
 * found among the paths that it touches, so a folder of thousands is listed only where the forge won't say which those are.
 */
export function writtenBy(inquiry: Inquiry, commit: Commit, place: Place): { path: string; oid: string }[] {
  const own = commit.places[place.path];
  const inherited = commit.parents.map(({ places }) => places[place.path]);
  if (own === undefined || inherited.includes(own)) return [];
  if (!place.matches) return [{ path: place.path, oid: own }];
  const touched = inquiry.ask({ kind: "commit-paths", oid: commit.oid })?.filter((path) => isAtPlace(place, path));
  const ends = inquiry.each([...new Set(touched)], (path) => {
    const [now, ...before] = inquiry.each([commit, ...commit.parents], ({ oid }) =>
      inquiry.need({ kind: "entry", commit: oid, path }),
    );
    return { path, now, before };
  });
  // A path that is at neither end can't be looked up by its name, which may not be UTF-8.
  if (!touched || ends.some(({ now, before }) => !now && !before[0])) return filesIn(inquiry, place, own, inherited);
  return ends.flatMap(({ path, now, before }) =>
    now && before.every((entry) => entry?.oid !== now.oid) ? [{ path, oid: now.oid }] : [],
  );
}

/** The paths at a place that the pull request adds or changes. */
export function writtenAt(inquiry: Inquiry, place: Place): string[] {
  const { pull } = inquiry;
  const listed = pull.changes.filter(({ kind, path }) => kind !== "deleted" && isAtPlace(place, path));
  if (listsEveryChange(pull) || (!place.matches && listed.length > 0)) return listed.map(({ path }) => path);
  if (!place.matches && !inquiry.need({ kind: "file", commit: pull.head.oid, path: place.path })) return [];
  const { before, after } = changeAt(inquiry, place.path) ?? {};
  if (!after) return [];
  return place.matches ? filesIn(inquiry, place, after.oid, [before?.oid]).map(({ path }) => path) : [place.path];
}
