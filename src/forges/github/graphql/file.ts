import type { Content, Entry, Facts, File } from "../../../model/facts.ts";
import { keyOf } from "../../../model/question.ts";
import { MAX_ORDER_BYTES } from "../../../model/record.ts";
import type { Connection } from "../api/connection.ts";
import type { Variables } from "../api/variables.ts";

export const BLOB_FIELDS = "... on Blob { byteSize isTruncated text }";
export const FILE_FIELDS = `oid mode object { ${BLOB_FIELDS} }`;

/** Empty for an object that is not a blob. */
export interface BlobNode {
  byteSize?: number;
  isTruncated?: boolean;
  text?: string | null;
}

export interface FileNode extends Entry {
  object: BlobNode | null;
}

/** GraphQL guesses at encodings, so its text is used only where it is the blob's own bytes. Otherwise those are fetched. */
export async function contentOf(connection: Connection, oid: string, blob: BlobNode | null): Promise<Content> {
  const { byteSize: size, isTruncated, text } = blob ?? {};
  if (size === undefined || size > MAX_ORDER_BYTES) return { size: size ?? 0 };
  if (typeof text === "string" && !isTruncated && !text.includes("\uFFFD") && Buffer.byteLength(text) === size) {
    return { size, data: text };
  }
  const { octokit, owner, name: repo } = connection;
  const { data } = await octokit.request("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", {
    owner,
    repo,
    file_sha: oid,
  });
  return { size, data: Buffer.from(data.content, "base64") };
}

export async function fileOf(connection: Connection, node: FileNode | null | undefined): Promise<File | null> {
  return node ? { oid: node.oid, mode: node.mode, ...(await contentOf(connection, node.oid, node.object)) } : null;
}

export type OrdersNode = Record<`order${number}`, FileNode | null>;

/** Of a commit: what stands at each of the order's places. */
export function ordersFields(places: string[], variables: Variables): string {
  return places
    .map((path, index) => (path === "" ? "" : `order${index}: file(path: ${variables.of(path)}) { ${FILE_FIELDS} }`))
    .join(" ");
}

/** Answers, ahead of the rules, the questions about the order's places that they are sure to ask. */
export async function answersAtPlaces(
  connection: Connection,
  node: OrdersNode,
  commit: string,
  places: string[],
): Promise<Facts["answers"]> {
  const answers: Facts["answers"] = {};
  for (const [index, path] of places.entries()) {
    if (path === "") continue;
    const file = await fileOf(connection, node[`order${index}`]);
    answers[keyOf({ kind: "file", commit, path })] = { known: file };
    answers[keyOf({ kind: "entry", commit, path })] = { known: file && { oid: file.oid, mode: file.mode } };
  }
  return answers;
}
