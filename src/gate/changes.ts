import type { Commit, Entry, Pull } from "../model/facts.ts";
import type { Inquiry } from "./inquiry.ts";
import { isAtPlace, pathIn, type Place } from "../policy/order-paths.ts";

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

export function listsEveryChange(pull: Pull): boolean {
  return pull.changes.length >= pull.changeCount;
}

/** Whether the first read names every path that is touched: a rename hides the path that it left. */
export function listsEveryPath(pull: Pull): boolean {
  return listsEveryChange(pull) && pull.changes.every(({ kind }) => kind !== "renamed");
}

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
    inquiry
      .each(points, (one) => one === top || inquiry.need({ kind: "merge-base", one, other: top }) === one)
      .every(Boolean);
  return isAboveAll(points.at(-1)) || isAboveAll(inquiry.need({ kind: "merge-base", one: base.oid, other: head.oid }));
}

/** What stands at a path in the merge base and in the head. It costs the same however large the diff is. */
function endsOf(inquiry: Inquiry, path: string): (Entry | null)[] {
  return inquiry.each([mergeBase(inquiry), inquiry.pull.head.oid], (commit) =>
    commit === null ? null : inquiry.need({ kind: "entry", commit, path }),
  );
}

function differ(before: Entry | null | undefined, after: Entry | null | undefined): boolean {
  return before?.oid !== after?.oid || before?.mode !== after?.mode;
}

/** Whether the pull request changes, moves or deletes a file, or anything in a folder. */
export function touches(inquiry: Inquiry, path: string): boolean {
  const { pull } = inquiry;
  if (pull.changes.some((change) => change.path === path || change.path.startsWith(`${path}/`))) return true;
  if (listsEveryPath(pull)) return false;
  const [before, after] = endsOf(inquiry, path);
  return differ(before, after);
}

/** Every path that the pull request touches, or `undefined` when there are more than the forge will list. */
export function touchedPaths(inquiry: Inquiry): string[] | undefined {
  const { pull } = inquiry;
  if (listsEveryPath(pull)) return pull.changes.map(({ path }) => path);
  const { number, base, head, changeCount: count } = pull;
  return inquiry.ask({ kind: "touched-paths", number, base: base.oid, head: head.oid, count });
}

/** The files of a folder that a `*` matches, given the folder's object id. */
export function filesIn(inquiry: Inquiry, place: Place, tree: string | undefined): (Entry & { path: string })[] {
  if (tree === undefined) return [];
  return inquiry
    .need({ kind: "tree", oid: tree })
    .map(({ name, oid, mode }) => ({ path: pathIn(place, name), oid, mode }))
    .filter(({ path }) => isAtPlace(place, path));
}

/** The files of a folder that a `*` matches, less those that one of the `earlier` folders has unchanged. */
function filesNewIn(
  inquiry: Inquiry,
  place: Place,
  tree: string | undefined,
  earlier: (string | undefined)[],
): (Entry & { path: string })[] {
  const [now = [], ...before] = inquiry.each([tree, ...earlier], (oid) => filesIn(inquiry, place, oid));
  const old = new Set(before.flat().map(({ oid, path }) => oid + path));
  return now.filter(({ oid, path }) => !old.has(oid + path));
}

/**
 * The files that a `*` matches and that a commit has as none of its parents does. They are found among the paths that
 * it touches, so a folder of thousands is listed only where the forge won't say which those are.
 */
export function filesWrittenBy(inquiry: Inquiry, place: Place, commit: Commit): (Entry & { path: string })[] {
  const touched = inquiry.ask({ kind: "commit-paths", oid: commit.oid })?.filter((path) => isAtPlace(place, path));
  const ends = inquiry.each([...new Set(touched)], (path) => {
    const [now, ...before] = inquiry.each([commit, ...commit.parents], ({ oid }) =>
      inquiry.need({ kind: "entry", commit: oid, path }),
    );
    return { path, now, before };
  });
  // A path that is at neither end can't be looked up by its name, which may not be UTF-8.
  if (!touched || ends.some(({ now, before }) => !now && !before[0])) {
    const inherited = commit.parents.map(({ places }) => places[place.path]);
    return filesNewIn(inquiry, place, commit.places[place.path], inherited);
  }
  return ends.flatMap(({ path, now, before }) =>
    now && before.every((entry) => entry?.oid !== now.oid) ? [{ ...now, path }] : [],
  );
}

/** The paths at a place that the pull request adds or changes. */
export function writtenAt(inquiry: Inquiry, place: Place): string[] {
  const { pull } = inquiry;
  const listed = pull.changes.filter(({ kind, path }) => kind !== "deleted" && isAtPlace(place, path));
  if (listsEveryChange(pull) || (!place.matches && listed.length > 0)) return listed.map(({ path }) => path);
  if (!place.matches && !inquiry.need({ kind: "file", commit: pull.head.oid, path: place.path })) return [];
  const [before, after] = endsOf(inquiry, place.path);
  if (!after || !differ(before, after)) return [];
  return place.matches ? filesNewIn(inquiry, place, after.oid, [before?.oid]).map(({ path }) => path) : [place.path];
}
