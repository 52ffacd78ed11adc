import { lstatSync, readdirSync, readFileSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import { pathsOf, type Change, type File } from "../../../model/facts.ts";
import { pathIn, type Place } from "../../../policy/order-paths.ts";
import { MAX_ORDER_BYTES } from "../../../model/record.ts";
import type { Checkout } from "./checkout.ts";
import { MODE, type Edits } from "../object-store.ts";
import { COUNTED, changesIn } from "../patch.ts";
import { runGit, tryGit } from "../run-git.ts";

/** A larger file counts as binary. */
const MAX_COUNTED_BYTES = 2 * 2 ** 20;

export interface WorkingFiles {
  /** The paths that were looked at. */
  paths: Set<string>;
  /** Where a commit of the working tree would differ from HEAD. */
  edits: Edits;
  /** Files on disk that `git add` would leave out. */
  ignored: string[];
}

/** The paths at a place, in HEAD or on disk. */
async function pathsAt({ folder, head, objects }: Checkout, place: Place): Promise<string[]> {
  const { path, matches } = place;
  if (!matches) return [path];
  const entry = await objects.entry(head, path);
  const committed = entry?.mode === MODE.tree ? (await objects.tree(entry.oid)).keys() : [];
  const onDisk = statOf(join(folder, path))?.isDirectory() ? readdirSync(join(folder, path)) : [];
  return [...committed, ...onDisk].filter(matches).map((name) => pathIn(place, name));
}

/** Reads the files as git would store them, so a line-ending conversion alone is no edit. */
export async function readWorkingFiles(checkout: Checkout, places: Place[]): Promise<WorkingFiles> {
  const { folder, head, objects, uncommitted } = checkout;
  const paths = new Set((await Promise.all(places.map((place) => pathsAt(checkout, place)))).flat());
  const edits: Edits = new Map();
  const ignored: string[] = [];
  for (const path of paths) {
    const committed = await objects.entry(head, path);
    if (committed && !uncommitted.has(path)) continue;
    const stats = isBehindLink(folder, path) ? undefined : statOf(join(folder, path));
    const onDisk = stats && (stats.isFile() || stats.isSymbolicLink());
    const isAdded = uncommitted.get(path) === "changed";
    if (onDisk && !isAdded) ignored.push(path);
    const file = onDisk && isAdded ? await readFile(folder, path, stats) : null;
    if (file?.oid !== committed?.oid) edits.set(path, file);
  }
  return { paths, edits, ignored };
}

async function readFile(folder: string, path: string, stats: Stats): Promise<File> {
  const { size } = stats;
  if (stats.isSymbolicLink()) return unhashed(path, { mode: MODE.link, size });
  if (size > MAX_ORDER_BYTES) return unhashed(path, { mode: MODE.file, size });
  const oid = (await runGit(folder, ["hash-object", "--", path])).trim();
  return { oid, mode: MODE.file, size, data: readFileSync(join(folder, path)) };
}

/** What has changed since a commit, in the working tree. Git's diff leaves out the files that it doesn't track yet. */
export async function countChanges({ folder, head, uncommitted }: Checkout, since: string): Promise<Change[]> {
  const options = ["--find-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty", ...COUNTED];
  const ends = uncommitted.size > 0 ? [since] : [since, head];
  const tracked = changesIn(await runGit(folder, ["diff", ...options, ...ends, "--"]));
  const listed = new Set(pathsOf(tracked));
  const untracked = [...uncommitted].flatMap(([path, kind]): Change[] => {
    const stats = listed.has(path) ? undefined : statOf(join(folder, path));
    if (!stats?.isFile()) return [];
    const text = stats.size > MAX_COUNTED_BYTES ? "" : readFileSync(join(folder, path), "latin1");
    const added = text.includes("\0") ? 0 : (text.match(/\n|.$/g)?.length ?? 0);
    return [{ path, kind, lines: { added, deleted: 0 } }];
  });
  return [...tracked, ...untracked];
}

export async function isIgnored({ folder }: Checkout, path: string): Promise<boolean> {
  return (await tryGit(folder, ["check-ignore", "-z", "--stdin"], `./${path}\0`)).code === 0;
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
