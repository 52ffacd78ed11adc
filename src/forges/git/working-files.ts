import { lstatSync, readdirSync, readFileSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import type { File } from "../../model/facts.ts";
import { pathIn, type Place } from "../../policy/order-paths.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import type { Checkout } from "./checkout.ts";
import { MODE, type Edits } from "./object-store.ts";
import { runGit, tryGit } from "./run-git.ts";

export interface WorkingFiles {
  /** Where the working tree differs from HEAD. */
  edits: Edits;
  /** Files on disk that `git add` would leave out. */
  ignored: Set<string>;
}

/** The paths at the places, in HEAD or on disk. */
export async function pathsAt({ root, head, objects }: Checkout, places: Place[]): Promise<string[]> {
  const lists = places.map(async (place) => {
    const { path, matches } = place;
    if (!matches) return [path];
    const entry = await objects.entry(head, path);
    const committed = entry?.mode === MODE.tree ? (await objects.tree(entry.oid)).keys() : [];
    const onDisk = statOf(join(root, path))?.isDirectory() ? readdirSync(join(root, path)) : [];
    return [...committed, ...onDisk].filter(matches).map((name) => pathIn(place, name));
  });
  return [...new Set((await Promise.all(lists)).flat())];
}

/** Reads the files as git would store them, so a line-ending conversion alone is no edit. */
export async function readWorkingFiles(checkout: Checkout, paths: string[]): Promise<WorkingFiles> {
  const { root, head, objects, uncommitted } = checkout;
  const edits: Edits = new Map();
  const ignored = new Set<string>();
  const found: { path: string; stats: Stats; committed?: string }[] = [];
  for (const path of paths) {
    const committed = await objects.entry(head, path);
    if (committed && !uncommitted.has(path)) continue;
    const stats = statOf(join(root, path));
    if (!stats || !(stats.isFile() || stats.isSymbolicLink()) || isBehindLink(root, path)) {
      if (committed) edits.set(path, null);
      continue;
    }
    if (uncommitted.get(path) !== "changed") ignored.add(path);
    if (stats.isSymbolicLink()) edits.set(path, unhashed(path, { mode: MODE.link, size: stats.size }));
    else if (stats.size > MAX_ORDER_BYTES) edits.set(path, unhashed(path, { mode: MODE.file, size: stats.size }));
    else found.push({ path, stats, committed: committed?.oid });
  }
  const hashes = found.length > 0 ? await runGit(root, ["hash-object", "--", ...found.map(({ path }) => path)]) : "";
  const oids = hashes.split("\n");
  for (const [index, { path, stats, committed }] of found.entries()) {
    const oid = oids[index] ?? "";
    if (oid === committed) continue;
    edits.set(path, { oid, mode: MODE.file, size: stats.size, data: readFileSync(join(root, path)) });
  }
  return { edits, ignored };
}

export async function isIgnored({ root }: Checkout, path: string): Promise<boolean> {
  return (await tryGit(root, ["check-ignore", "-z", "--stdin"], `./${path}\0`)).code === 0;
}

/** Git stores a link to a folder as a link, and none of the files behind it. */
export function isBehindLink(root: string, path: string): boolean {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (statOf(join(root, folder))?.isSymbolicLink()) return true;
  }
  return false;
}

/** A file that git has not hashed, under a name that no object has. */
export function unhashed(path: string, file: Omit<File, "oid">): File {
  return { oid: `unsaved:${path}`, ...file };
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch (error) {
    if (/^(ENOENT|ENOTDIR|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? "")) return undefined;
    throw error;
  }
}
