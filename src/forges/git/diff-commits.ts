import type { Change, Entry } from "../../model/facts.ts";
import { MODE, type ObjectStore, type Tree } from "./object-store.ts";

/** The files that differ between two commits. A rename is listed as its two ends. It costs less than starting git does. */
export async function diffCommits(objects: ObjectStore, from: string | undefined, to: string): Promise<Change[]> {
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
