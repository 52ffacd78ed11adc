import type { Content, Entry, Facts, File } from "../../../model/facts.ts";
import { keyOf } from "../../../model/question.ts";
import { MAX_ORDER_BYTES } from "../../../model/record.ts";
import type { Connection } from "../api/client.ts";
import { rest } from "../api/rest.ts";
import { atPaths, byPath, onCommit, type AtPaths } from "../api/selection.ts";

export const BLOB_FIELDS = "... on Blob { byteSize isTruncated text }";
export const FILE_FIELDS = `oid mode object { ${BLOB_FIELDS} }`;

export const ENTRY_FIELDS = "oid mode";

/** A commit's own tree has no mode. */
export type EntryNode = Pick<Entry, "oid"> & Partial<Entry>;

/** Selects what stands at one path of a commit, as `at0`. */
export function entryField(commit: string, path: string): string {
  return onCommit(commit, atPaths("at", [path], ENTRY_FIELDS));
}

/** Empty for an object that is not a blob. */
export interface BlobNode {
  byteSize?: number;
  isTruncated?: boolean;
  text?: string | null;
}

export interface FileNode extends Entry {
  object: BlobNode | null;
}

/** GraphQL guesses at encodings, so its text is used only where it is the blob's own bytes. */
function contentAtHand(blob: BlobNode | null): Content | undefined {
  const { byteSize: size, isTruncated, text } = blob ?? {};
  if (size === undefined || size > MAX_ORDER_BYTES) return { size: size ?? 0 };
  const exact =
    typeof text === "string" && !isTruncated && !text.includes("\uFFFD") && Buffer.byteLength(text) === size;
  return exact ? { size, data: text } : undefined;
}

export async function contentOf(connection: Connection, oid: string, blob: BlobNode | null): Promise<Content> {
  const content = contentAtHand(blob);
  if (content) return content;
  const data = await rest(connection, "GET /git/blobs/{file_sha}", { file_sha: oid });
  const bytes = Buffer.from(data.content, "base64");
  return { size: bytes.length, data: bytes };
}

export async function fileOf(connection: Connection, node: FileNode | null | undefined): Promise<File | null> {
  return node ? { oid: node.oid, mode: node.mode, ...(await contentOf(connection, node.oid, node.object)) } : null;
}

/** The files that `atPaths` found. */
export async function filesOf(connection: Connection, nodes: Map<string, FileNode>): Promise<Map<string, File | null>> {
  return new Map(
    await Promise.all([...nodes].map(async ([path, node]) => [path, await fileOf(connection, node)] as const)),
  );
}

export type OrdersNode = AtPaths<"order", FileNode> & { gitignore: FileNode | null };

/** Of a commit: what stands at each of the order's places, and the `.gitignore` that may explain a missing order. */
export function ordersFields(places: string[]): string {
  return `${atPaths("order", places.filter(Boolean), FILE_FIELDS)} gitignore: file(path: ".gitignore") { ${FILE_FIELDS} }`;
}

/** Answers, ahead of the rules, the questions about the order's places that they are sure to ask. */
export async function answersAtPlaces(
  connection: Connection,
  node: OrdersNode,
  commit: string,
  places: string[],
): Promise<Facts["answers"]> {
  const answers: Facts["answers"] = {};
  const paths = places.filter(Boolean);
  const files = await filesOf(connection, byPath("order", paths, node));
  for (const path of paths) {
    const file = files.get(path) ?? null;
    answers[keyOf({ kind: "file", commit, path })] = { known: file };
    answers[keyOf({ kind: "entry", commit, path })] = { known: file && { oid: file.oid, mode: file.mode } };
  }
  // It is seldom asked for, so it is worth no call of its own.
  const { gitignore } = node;
  if (!gitignore || contentAtHand(gitignore.object)) {
    answers[keyOf({ kind: "file", commit, path: ".gitignore" })] = { known: await fileOf(connection, gitignore) };
  }
  return answers;
}
