import type { Content, Entry, File } from "../../model/facts.ts";
import type { ObjectReader } from "./object-reader.ts";

export const MODE = { tree: 0o40000, file: 0o100644, link: 0o120000, submodule: 0o160000 } as const;

/** Entries by name. */
export type Tree = Map<string, Entry>;

/** New content by path; `null` removes the file. */
export type Edits = Map<string, File | null>;

/** A repository's objects, and others that exist only here. It writes nothing to the repository. */
export class ObjectStore {
  readonly #reader: ObjectReader;
  readonly #roots = new Map<string, Promise<string>>();
  readonly #trees = new Map<string, Promise<Tree>>();
  readonly #blobs = new Map<string, Promise<Content>>();

  constructor(reader: ObjectReader) {
    this.#reader = reader;
  }

  blob(oid: string): Promise<Content> {
    return remembered(this.#blobs, oid, () => this.#reader.read(oid));
  }

  tree(oid: string): Promise<Tree> {
    return remembered(this.#trees, oid, async () => parseTree(await this.#bytes(oid, "tree"), oid.length / 2));
  }

  /** The path "" is the root folder. */
  async entry(commit: string, path: string): Promise<Entry | null> {
    let entry: Entry | undefined = { oid: await this.#root(commit), mode: MODE.tree };
    for (const name of path.split("/").filter(Boolean)) {
      entry = entry?.mode === MODE.tree ? (await this.tree(entry.oid)).get(name) : undefined;
    }
    return entry ?? null;
  }

  async file(commit: string, path: string): Promise<File | null> {
    const entry = await this.entry(commit, path);
    if (!entry) return null;
    const hasBlob = entry.mode !== MODE.tree && entry.mode !== MODE.submodule;
    return { ...entry, ...(hasBlob ? await this.blob(entry.oid) : { size: 0 }) };
  }

  /** Makes `oid` stand for `parent` with the edits applied. */
  async imagine(oid: string, parent: string, edits: Edits): Promise<void> {
    const root = await this.#edited(await this.#root(parent), [...edits]);
    this.#roots.set(oid, Promise.resolve(root));
  }

  async #edited(oid: string | undefined, edits: [string, File | null][]): Promise<string> {
    if (oid && edits.length === 0) return oid;
    const tree: Tree = new Map(oid ? await this.tree(oid) : []);
    const below = new Map<string, typeof edits>();
    for (const [path, file] of edits) {
      const [name = "", ...rest] = path.split("/");
      if (rest.length > 0) {
        remembered(below, name, () => []).push([rest.join("/"), file]);
      } else if (file) {
        tree.set(name, { oid: file.oid, mode: file.mode });
        this.#blobs.set(file.oid, Promise.resolve({ size: file.size, data: file.data }));
      } else {
        tree.delete(name);
      }
    }
    for (const [name, inner] of below) {
      const old = tree.get(name);
      tree.set(name, {
        oid: await this.#edited(old?.mode === MODE.tree ? old.oid : undefined, inner),
        mode: MODE.tree,
      });
    }
    const imagined = `imagined-${this.#trees.size}`;
    this.#trees.set(imagined, Promise.resolve(tree));
    return imagined;
  }

  #root(commit: string): Promise<string> {
    return remembered(this.#roots, commit, async () =>
      (await this.#bytes(commit, "commit")).toString("latin1", "tree ".length, "tree ".length + commit.length),
    );
  }

  async #bytes(oid: string, wanted: "tree" | "commit"): Promise<Buffer> {
    const { type, data } = await this.#reader.read(oid);
    return type === wanted && data ? data : Buffer.alloc(0);
  }
}

function remembered<T>(memory: Map<string, T>, key: string, make: () => T): T {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

/** Each entry is an octal mode, a space, a name, a zero byte and the raw object id. */
function parseTree(bytes: Buffer, oidBytes: number): Tree {
  const tree: Tree = new Map();
  for (let start = 0, zero = bytes.indexOf(0); zero > 0; zero = bytes.indexOf(0, start)) {
    const space = bytes.indexOf(0x20, start);
    const mode = parseInt(bytes.toString("latin1", start, space), 8);
    start = zero + 1 + oidBytes;
    tree.set(bytes.toString("utf8", space + 1, zero), { oid: bytes.toString("hex", zero + 1, start), mode });
  }
  return tree;
}
