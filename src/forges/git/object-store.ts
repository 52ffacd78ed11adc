import type { Content, Entry, File } from "../../model/facts.ts";
import type { CatFile, GitObject } from "./cat-file.ts";

export const MODE = { tree: 0o40000, file: 0o100644, link: 0o120000, submodule: 0o160000 } as const;

/** Entries by name. */
export type Tree = Map<string, Entry>;

interface CommitObject {
  tree: string;
  /** As the commit lists them, even where a shallow clone lacks them. */
  parents: string[];
  /** It carries a signature, which may be anyone's, or false. */
  signed: boolean;
  message: string;
}

/** New content by path; `null` removes the file. */
export type Edits = Map<string, File | null>;

/** A repository's objects, and others that exist only here. It writes nothing to the repository. */
export class ObjectStore {
  readonly #catFile: CatFile;
  readonly #commits = new Map<string, Promise<CommitObject>>();
  readonly #trees = new Map<string, Promise<Tree>>();
  readonly #blobs = new Map<string, Promise<Content>>();

  constructor(catFile: CatFile) {
    this.#catFile = catFile;
  }

  /** Those of the commits that the repository doesn't have at this moment. */
  async lacking(oids: string[]): Promise<string[]> {
    const found = await Promise.all(oids.map((oid) => this.#catFile.read(oid)));
    return oids.filter((_, index) => found[index]?.type !== "commit");
  }

  commit(oid: string): Promise<CommitObject> {
    return remembered(this.#commits, oid, async () => parseCommit(await this.#bytes(oid, "commit")));
  }

  blob(oid: string): Promise<Content> {
    return remembered(this.#blobs, oid, () => this.#read(oid));
  }

  tree(oid: string): Promise<Tree> {
    return remembered(this.#trees, oid, async () => parseTree(await this.#bytes(oid, "tree"), oid.length / 2));
  }

  /** The path "" is the root folder. */
  async entry(commit: string, path: string): Promise<Entry | null> {
    let entry: Entry | undefined = { oid: (await this.commit(commit)).tree, mode: MODE.tree };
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

  /** Makes `oid` stand for a commit of the edits on `parent`. */
  async addUnsaved(oid: string, parent: string, edits: Edits): Promise<void> {
    const tree = await this.#edited((await this.commit(parent)).tree, [...edits]);
    this.#commits.set(oid, Promise.resolve({ tree, parents: [parent], signed: false, message: "" }));
  }

  async #edited(oid: string | undefined, edits: [string, File | null][]): Promise<string> {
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
      const edited = await this.#edited(old?.mode === MODE.tree ? old.oid : undefined, inner);
      tree.set(name, { oid: edited, mode: MODE.tree });
    }
    const unsaved = `unsaved-${this.#trees.size}`;
    this.#trees.set(unsaved, Promise.resolve(tree));
    return unsaved;
  }

  async #read(oid: string): Promise<GitObject> {
    const object = await this.#catFile.read(oid);
    if (object) return object;
    throw new Error("This clone lacks a git object, as a shallow or partial clone does until it is fetched.");
  }

  async #bytes(oid: string, wanted: "tree" | "commit"): Promise<Buffer> {
    const { type, data } = await this.#read(oid);
    return type === wanted && data ? data : Buffer.alloc(0);
  }
}

/** Makes each key's value once. */
export function remembered<T>(memory: Map<string, T>, key: string, make: () => T): T {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

function parseCommit(bytes: Buffer): CommitObject {
  const [header = ""] = bytes.toString("latin1").split("\n\n", 1);
  const [, tree = "", parents = ""] = /^tree (\w+)\n((?:parent \w+\n)*)/.exec(header) ?? [];
  return {
    tree,
    parents: parents.match(/[\da-f]{40,}/g) ?? [],
    signed: header.includes("\ngpgsig"),
    message: bytes.toString("utf8", header.length + 2),
  };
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
