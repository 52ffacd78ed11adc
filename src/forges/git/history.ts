import type { Change, Commit, Entry, PlaceOids } from "../../model/facts.ts";
import { MAX_COMMITS } from "../../model/size-limits.ts";
import { MODE, type Tree } from "./object-store.ts";
import type { Repository } from "./repository.ts";
import { gitError, runGit, tryGit } from "./run-git.ts";

/** Every merge base, git's choice first. There is none when either names no commit. Only hex digits reach git. */
export async function mergeBases(repository: Repository, one: string, other: string): Promise<string[]> {
  if (![one, other].every((name) => /^[\da-f]{4,64}$/i.test(name))) return [];
  const result = await tryGit(repository, ["merge-base", "--all", `${one}^{commit}`, `${other}^{commit}`]);
  if (result.code > 1 && !/not a valid (object|commit) name/i.test(result.stderr)) throw gitError(result);
  return result.stdout.toString().split("\n").filter(Boolean);
}

export async function mergeBase(repository: Repository, one: string, other: string): Promise<string | null> {
  return (await mergeBases(repository, one, other))[0] ?? null;
}

/** The commits of `head` that `base` lacks, oldest first, and one more than `most` at most. */
export async function readCommits(
  repository: Repository,
  base: string,
  head: string,
  places: string[],
  most = MAX_COMMITS,
): Promise<Commit[]> {
  if (head === base) return [];
  const options = ["--parents", "--topo-order", "--reverse", `--max-count=${most + 1}`];
  const lines = (await runGit(repository, ["rev-list", ...options, head, `^${base}`, "--"])).split("\n");
  return Promise.all(
    lines.filter(Boolean).map((line) => {
      const [oid = "", ...parents] = line.split(" ");
      return describeCommit(repository, oid, parents, places);
    }),
  );
}

export async function describeCommit(
  { objects }: Repository,
  oid: string,
  parents: string[],
  paths: string[],
): Promise<Commit> {
  async function withPlaces(commit: string): Promise<{ oid: string; places: PlaceOids }> {
    const entries = await Promise.all(paths.map((path) => objects.entry(commit, path)));
    const found = paths.flatMap((path, index) => (entries[index] ? [[path, entries[index].oid] as const] : []));
    return { oid: commit, places: Object.fromEntries(found) };
  }
  const [own, ofParents] = await Promise.all([withPlaces(oid), Promise.all(parents.map(withPlaces))]);
  const [tree, parentTree] = await Promise.all([oid, ...parents].map(async (id) => (await objects.commit(id)).tree));
  const isEmpty = parents.length === 1 && tree === parentTree;
  const { message } = await objects.commit(oid);
  return { ...own, message, parents: ofParents, parentCount: parents.length, ...(isEmpty && { empty: true }) };
}

/** The files that differ between two commits. A rename is listed as its two ends. */
export async function diffCommits({ objects }: Repository, from: string | undefined, to: string): Promise<Change[]> {
  const changes: Change[] = [];
  const isFile = (entry?: Entry | null): boolean => Boolean(entry && entry.mode !== MODE.tree);
  const inside = async (entry?: Entry | null): Promise<Tree> =>
    entry?.mode === MODE.tree ? objects.tree(entry.oid) : new Map();

  async function compare(folder: string, before?: Entry | null, after?: Entry | null): Promise<void> {
    const [old, now] = await Promise.all([inside(before), inside(after)]);
    const below: Promise<void>[] = [];
    for (const name of new Set([...old.keys(), ...now.keys()])) {
      const [one, other, path] = [old.get(name), now.get(name), folder + name];
      if (one?.oid === other?.oid && one?.mode === other?.mode) continue;
      if (isFile(one) || isFile(other)) changes.push({ path, kind: isFile(other) ? "changed" : "deleted" });
      if (one?.mode === MODE.tree || other?.mode === MODE.tree) below.push(compare(`${path}/`, one, other));
    }
    await Promise.all(below);
  }

  await compare("", ...(await Promise.all([from ? objects.entry(from, "") : null, objects.entry(to, "")])));
  return changes.sort((one, other) => (one.path < other.path ? -1 : 1));
}
