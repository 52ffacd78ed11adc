import { createReadStream } from "node:fs";
import { Failure } from "../model/failure.ts";
import { quoted } from "../model/finding.ts";
import { explainError } from "./explain-error.ts";

/** A file's bytes; `-` is standard input. Reading stops once past `limit`, so that the caller can refuse quickly. */
export async function readInput(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw explainError(Object.assign(error as Error, { path }));
  }
  return Buffer.concat(chunks);
}

/** An author can make another object that has the same short id in minutes. `command` prints the full one. */
export function fullObjectId(flag: string, given: string, kind: string, command: string): string {
  const id = given.trim().toLowerCase();
  if (/^([\da-f]{40}|[\da-f]{64})$/.test(id)) return id;
  throw new Failure(
    `${flag} ${quoted(given)} is not a full ${kind} id, and nothing shorter pins a review.`,
    `give what \`${command}\` prints in the checkout that you read.`,
  );
}
