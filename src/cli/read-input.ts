import { createReadStream } from "node:fs";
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
