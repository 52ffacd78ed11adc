import { spawn } from "node:child_process";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { gitOptions, type Where } from "./run-git.ts";

export interface GitObject {
  type: string;
  size: number;
  /** Absent for a blob that is larger than any order may be. */
  data?: Buffer;
}

export interface CatFile {
  /** Absent when the clone lacks the object. */
  read(oid: string): Promise<GitObject | undefined>;
  close(): void;
}

export function isOid(text: string): boolean {
  return /^([\da-f]{40}|[\da-f]{64})$/.test(text);
}

/** Git's answers in turn. Each is a line `ID missing`, or a line `ID TYPE SIZE`, the content and a newline. */
async function* objectsIn(output: AsyncIterable<Buffer>): AsyncGenerator<GitObject | undefined, undefined> {
  let header = "";
  let body: { type: string; size: number; left: number; parts?: Buffer[] } | undefined;
  for await (let chunk of output) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, body ? body.left : chunk.indexOf("\n") + 1 || chunk.length);
      chunk = chunk.subarray(part.length);
      if (body) {
        body.parts?.push(part);
        body.left -= part.length;
        if (body.left > 0) continue;
        yield { type: body.type, size: body.size, data: body.parts && Buffer.concat(body.parts, body.size) };
        body = undefined;
      } else if ((header += part.toString()).endsWith("\n")) {
        const [, type = "", digits] = header.split(" ");
        const size = Number(digits);
        header = "";
        if (digits === undefined) yield undefined;
        else body = { type, size, left: size + 1, parts: type === "blob" && size > MAX_ORDER_BYTES ? undefined : [] };
      }
    }
  }
}

/** Reads any number of objects through one `git cat-file`, which is given nothing but object ids. One that has died has none. */
export function startCatFile(where: Where): CatFile {
  const child = spawn("git", ["cat-file", "--batch"], { ...gitOptions(where), stdio: ["pipe", "pipe", "ignore"] });
  for (const emitter of [child, child.stdin]) emitter.on("error", () => undefined);
  const objects = objectsIn(child.stdout);
  return {
    async read(oid) {
      if (!isOid(oid)) return undefined;
      child.stdin.write(`${oid}\n`);
      return (await objects.next()).value;
    },
    close: () => child.stdin.end(),
  };
}
