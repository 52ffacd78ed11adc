import { type Blob, type Entry, MODE, type ObjectStore, type Tree } from "./objects.ts";

/** Content, null to delete, or a description. What a description leaves out stays as it is at `from`, or at the path. */
export type FileEdit =
  | string
  | Uint8Array
  | null
  | { content?: string | Uint8Array; mode?: "file" | "executable" | "symlink"; from?: string }
  | { submodule: string };

export type Files = Record<string, FileEdit>;

export const treeOf = (entry?: Entry): Tree | undefined => (entry?.object?.kind === "tree" ? entry.object : undefined);
export const blobOf = (entry?: Entry): Blob | undefined => (entry?.object?.kind === "blob" ? entry.object : undefined);
export const treeEntry = (tree: Tree): Entry => ({ mode: MODE.tree, oid: tree.oid, object: tree });
export const blobEntry = (blob: Blob, mode: number): Entry => ({ mode, oid: blob.oid, object: blob });
export const sameEntry = (a?: Entry, b?: Entry): boolean => a?.oid === b?.oid && a?.mode === b?.mode;

export function entryAt(root: Tree | undefined, path: string): Entry | undefined {
  let entry = root && treeEntry(root);
  for (const name of path.split("/")) if (name) entry = treeOf(entry)?.entries.get(name);
  return entry;
}

type Placement = [path: string, entry: Entry | undefined];

export function editTree(store: ObjectStore, root: Tree | undefined, files: Files): Tree {
  const movedAway: Placement[] = [];
  const placed = Object.entries(files).map(([path, edit]): Placement => {
    if (edit === null) return [path, undefined];
    const wanted = typeof edit === "string" || ArrayBuffer.isView(edit) ? { content: edit } : edit;
    if ("submodule" in wanted) return [path, { mode: MODE.submodule, oid: wanted.submodule }];
    if (wanted.from) movedAway.push([wanted.from, undefined]);
    const old = entryAt(root, wanted.from ?? path);
    const blob = wanted.content === undefined ? blobOf(old) : store.blob(wanted.content);
    if (!blob) throw new Error(`There is no file at ${wanted.from ?? path}.`);
    const keptMode = old?.mode === MODE.executable || (old && wanted.content === undefined) ? old.mode : MODE.file;
    return [path, blobEntry(blob, wanted.mode ? MODE[wanted.mode] : keptMode)];
  });
  return place(store, root, [...movedAway, ...placed]);
}

function place(store: ObjectStore, tree: Tree | undefined, placements: Placement[]): Tree {
  const entries = new Map(tree?.entries);
  const folders = new Map<string, Placement[]>();
  for (const [path, entry] of placements) {
    const slash = path.indexOf("/");
    if (slash >= 0) {
      const name = path.slice(0, slash);
      if (!folders.has(name)) folders.set(name, []);
      folders.get(name)?.push([path.slice(slash + 1), entry]);
    } else if (entry) entries.set(path, entry);
    else entries.delete(path);
  }
  for (const [name, inside] of folders) {
    const folder = place(store, treeOf(entries.get(name)), inside);
    if (folder.entries.size > 0) entries.set(name, treeEntry(folder));
    else if (treeOf(entries.get(name))) entries.delete(name);
  }
  return store.tree(entries);
}
