import type { Content, Entry, File } from "../../../model/facts.ts";
import { MAX_ORDER_BYTES } from "../../../model/record.ts";
import type { Connection } from "../api/connection.ts";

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
