import { createHash } from "node:crypto";

export const MODE = { file: 0o100644, executable: 0o100755, symlink: 0o120000, submodule: 0o160000, tree: 0o40000 };
export const NO_COMMIT = "0".repeat(40);

export interface Blob {
  kind: "blob";
  oid: string;
  bytes: Buffer;
  binary: boolean;
}

/** A submodule's entry has no object. */
export interface Entry {
  mode: number;
  oid: string;
  object?: Blob | Tree;
}

export interface Tree {
  kind: "tree";
  oid: string;
  entries: ReadonlyMap<string, Entry>;
}

/** `login` is the account that the address belongs to, if any. */
export interface Identity {
  name: string;
  email: string;
  login: string | null;
  date: string;
}

export interface Commit {
  kind: "commit";
  oid: string;
  tree: Tree;
  parents: Commit[];
  message: string;
  author: Identity;
  committer: Identity;
  signature: { signer: string; valid: boolean } | null;
  /** Greater than that of any ancestor. */
  generation: number;
}

export type GitObject = Blob | Tree | Commit;

const sha1 = (header: string, content: string | Buffer): string =>
  createHash("sha1").update(header).update(content).digest("hex");

/** The objects of a repository and its forks. Blob ids are git's own; the other ids only follow from the content. */
export class ObjectStore {
  readonly all = new Map<string, GitObject>();

  blob(content: string | Uint8Array): Blob {
    const bytes = Buffer.from(content);
    const oid = sha1(`blob ${bytes.length}\0`, bytes);
    return this.keep({ kind: "blob", oid, bytes, binary: bytes.subarray(0, 8000).includes(0) });
  }

  tree(entries: Iterable<[string, Entry]>): Tree {
    const sorted = [...entries].sort(([a], [b]) => (a < b ? -1 : 1));
    const oid = sha1("tree", sorted.map(([name, entry]) => `${entry.mode} ${name}\0${entry.oid}`).join(""));
    return this.keep({ kind: "tree", oid, entries: new Map(sorted) });
  }

  commit(fields: Omit<Commit, "kind" | "oid" | "generation">): Commit {
    const { tree, parents, message, author, committer, signature } = fields;
    const content = JSON.stringify([tree.oid, parents.map(({ oid }) => oid), message, author, committer, signature]);
    const generation = 1 + Math.max(0, ...parents.map((parent) => parent.generation));
    return this.keep({ ...fields, kind: "commit", oid: sha1("commit", content), generation });
  }

  /** By full id, or by an abbreviation that only one object has. */
  find(id: string): GitObject | undefined {
    if (!/^[0-9a-f]{4,40}$/i.test(id)) return undefined;
    const prefix = id.toLowerCase();
    if (prefix.length === 40) return this.all.get(prefix);
    const matches = [...this.all.values()].filter(({ oid }) => oid.startsWith(prefix));
    return matches.length === 1 ? matches[0] : undefined;
  }

  private keep<T extends GitObject>(object: T): T {
    if (!this.all.has(object.oid)) this.all.set(object.oid, object);
    return this.all.get(object.oid) as T;
  }
}

export const headline = (commit: Commit): string => commit.message.split("\n", 1)[0] ?? "";
