import { letsMerge } from "../../../../model/decision.ts";
import type { Entry } from "../../../../model/facts.ts";
import { HEAVY, type LookUp } from "../../api/look-up.ts";
import { onCommit, onObject, variable } from "../../api/selection.ts";
import type { Answerers } from "../fact-source.ts";
import { AUTHORS_FIELDS, coAuthorsOf, type AuthorsNode } from "../../graphql/commit.ts";
import {
  BLOB_FIELDS,
  contentOf,
  entryField,
  FILE_FIELDS,
  fileOf,
  type BlobNode,
  type EntryNode,
  type FileNode,
} from "../../graphql/file.ts";
import { MERGES_FIELDS, mergesOf, type MergesNode } from "../../graphql/first-commits.ts";
import { isSelf, runsFields, type SuitesNode } from "../../results/read.ts";
import { decodeExternalId } from "../../results/external-id.ts";
import { GATE_NAME, RECORD_NAME } from "../../results/result-names.ts";

const FOLDER_MODE = 0o40000;

export function gone(oid: string): { unknowable: string } {
  return { unknowable: `GitHub doesn't show ${oid}` };
}

/** What stands at a path of a commit: `null` for nothing, and `undefined` when the commit itself is not shown. */
export async function entryAt(lookUp: LookUp, commit: string, path: string): Promise<Entry | null | undefined> {
  const node = await lookUp<{ at0: EntryNode | null }>(entryField(commit, path));
  return node ? node.at0 && { oid: node.at0.oid, mode: node.at0.mode ?? FOLDER_MODE } : undefined;
}

/** Questions about git objects. */
export const OBJECT_ANSWERS: Answerers<
  "file" | "entry" | "blob" | "tree" | "merges-of" | "let-through" | "co-authors"
> = {
  async file({ connection, lookUp }, { commit, path }) {
    const field = onCommit(commit, `file(path: ${variable(path)}) { ${FILE_FIELDS} }`);
    const node = await lookUp<{ file: FileNode | null }>(field, HEAVY);
    return node ? { known: await fileOf(connection, node.file) } : gone(commit);
  },

  async entry({ lookUp }, { commit, path }) {
    const entry = await entryAt(lookUp, commit, path);
    return entry === undefined ? gone(commit) : { known: entry };
  },

  async blob({ connection, lookUp }, { oid }) {
    const node = await lookUp<BlobNode>(onObject(oid, BLOB_FIELDS), HEAVY);
    return node ? { known: await contentOf(connection, oid, node) } : gone(oid);
  },

  async tree({ lookUp }, { oid }) {
    const field = onObject(oid, "... on Tree { entries { name oid mode } }");
    const node = await lookUp<{ entries?: (Entry & { name: string })[] }>(field, HEAVY);
    return node ? { known: node.entries ?? [] } : gone(oid);
  },

  async "merges-of"({ lookUp }, { oid }) {
    const node = await lookUp<MergesNode>(onCommit(oid, MERGES_FIELDS), 3);
    return node ? mergesOf(node) : gone(oid);
  },

  /** A command doesn't know which App is the gate, and takes any run of the gate's name and form. */
  async "let-through"({ lookUp, self }, { commit }) {
    const lists = [GATE_NAME, RECORD_NAME].map((name, index) => `of${index}Suites: ${runsFields(name, self)}`);
    const node = await lookUp<Record<string, SuitesNode>>(onCommit(commit, lists.join(" ")), HEAVY);
    if (!node) return gone(commit);
    const [last] = [node.of0Suites, node.of1Suites]
      .flatMap((suites) => suites?.nodes ?? [])
      .flatMap((suite) => (suite && (!self || isSelf(suite.app, self)) ? (suite.checkRuns?.nodes ?? []) : []))
      .sort((one, other) => (other?.databaseId ?? 0) - (one?.databaseId ?? 0));
    const state = decodeExternalId(last?.externalId)?.state;
    return { known: state !== undefined && letsMerge(state) };
  },

  async "co-authors"({ lookUp }, { oid }) {
    const node = await lookUp<AuthorsNode>(onCommit(oid, AUTHORS_FIELDS));
    return node ? coAuthorsOf(node) : gone(oid);
  },
};
