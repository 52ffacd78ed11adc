import { startGit, type Where } from "./run-git.ts";

export interface GitObject {
  type: string;
  size: number;
  /** Absent for a blob over the limit. */
  data?: Buffer;
}

export interface ObjectReader {
  /** Rejects when the clone lacks the object. */
  read(oid: string): Promise<GitObject>;
  close(): void;
}

interface Waiter {
  resolve(object: GitObject): void;
  reject(error: Error): void;
}

/** Reads any number of objects through one `git cat-file`, which is given nothing but object ids. */
export function openObjectReader(where: Where, blobLimit: number): ObjectReader {
  const child = startGit(where, ["cat-file", "--batch"]);
  const waiting: Waiter[] = [];
  let ended = false;
  let header = "";
  let body: { type: string; size: number; left: number; chunks?: Buffer[] } | undefined;

  function takeHeader(chunk: Buffer): Buffer {
    const end = chunk.indexOf("\n");
    header += chunk.toString("latin1", 0, end < 0 ? undefined : end);
    if (end < 0) return chunk.subarray(chunk.length);
    const [, type = "", digits] = header.split(" ");
    const size = Number(digits);
    header = "";
    if (digits === undefined) waiting.shift()?.reject(lacking());
    else body = { type, size, left: size + 1, chunks: type === "blob" && size > blobLimit ? undefined : [] };
    return chunk.subarray(end + 1);
  }

  child.stdout.on("data", (chunk: Buffer) => {
    while (chunk.length > 0) {
      if (!body) {
        chunk = takeHeader(chunk);
        continue;
      }
      const part = chunk.subarray(0, body.left);
      chunk = chunk.subarray(part.length);
      body.chunks?.push(part);
      body.left -= part.length;
      if (body.left > 0) continue;
      const { type, size, chunks } = body;
      waiting.shift()?.resolve({ type, size, data: chunks && Buffer.concat(chunks, size) });
      body = undefined;
    }
  });
  child.stderr.resume();
  for (const event of ["error", "close"]) {
    child.on(event, () => {
      ended = true;
      for (const waiter of waiting.splice(0)) waiter.reject(lacking());
    });
  }

  return {
    read: (oid) =>
      new Promise((resolve, reject) => {
        if (ended || !/^[\da-f]{40,64}$/.test(oid)) return reject(lacking());
        waiting.push({ resolve, reject });
        child.stdin.write(`${oid}\n`);
      }),
    close: () => child.stdin.end(),
  };
}

function lacking(): Error {
  return new Error("This clone lacks a git object, as a shallow or partial clone does until it is fetched.");
}
