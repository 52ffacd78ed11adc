import type { Commit, PlaceOids } from "../../model/facts.ts";
import { MAX_COMMITS } from "../../model/size-limits.ts";
import type { Checkout } from "./checkout.ts";
import { gitError, runGit, tryGit } from "./run-git.ts";

/** `null` when they share no commit, or either names none. Only hex digits reach git. */
export async function mergeBase({ root }: Checkout, one: string, other: string): Promise<string | null> {
  if (![one, other].every((name) => /^[\da-f]{4,64}$/i.test(name))) return null;
  const result = await tryGit(root, ["merge-base", `${one}^{commit}`, `${other}^{commit}`]);
  if (result.code > 1 && !/not a valid (object|commit) name/i.test(result.stderr)) throw gitError(result);
  return result.stdout.toString().trim() || null;
}

/** The commits of `head` that `base` lacks, oldest first, and one more than `MAX_COMMITS` at most. */
export async function readCommits(checkout: Checkout, base: string, head: string, places: string[]): Promise<Commit[]> {
  if (head === base) return [];
  const options = ["--parents", "--topo-order", "--reverse", `--max-count=${MAX_COMMITS + 1}`];
  const lines = (await runGit(checkout.root, ["rev-list", ...options, head, `^${base}`, "--"])).split("\n");
  return Promise.all(
    lines.filter(Boolean).map((line) => {
      const [oid = "", ...parents] = line.split(" ");
      return describeCommit(checkout, oid, parents, places);
    }),
  );
}

export async function describeCommit(
  { objects }: Checkout,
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
  return { ...own, parents: ofParents, parentCount: parents.length };
}
