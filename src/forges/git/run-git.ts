import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";

export interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/** Git never prompts, takes a lock, or fetches for a partial clone. Replacement objects are local, and so are left out. */
const OFFLINE = {
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
  GIT_NO_REPLACE_OBJECTS: "1",
  LC_ALL: "C",
};

/** A folder, or a folder with an environment that takes the place of the user's. */
export type Where = string | { folder: string; env?: NodeJS.ProcessEnv; timeoutMs?: number };

export function startGit(where: Where, args: string[]): ChildProcessWithoutNullStreams {
  const { folder, env, timeoutMs } = typeof where === "string" ? ({ folder: where } as Exclude<Where, string>) : where;
  const child = spawn("git", args, {
    cwd: folder,
    env: env ? { ...OFFLINE, ...env } : { ...process.env, ...OFFLINE },
    timeout: timeoutMs,
  });
  // A git that ends without reading its input says why in its exit code.
  child.stdin.on("error", () => undefined);
  return child;
}

/** Runs git, for questions whose answer is the exit code. */
export function tryGit(where: Where, args: string[], input?: string | Uint8Array): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = startGit(where, args);
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.stdin.end(input);
    child.on("error", (error) => reject(new Error(`Git could not be run (${error.message}). Is it on the PATH?`)));
    child.on("close", (code) => {
      resolve({ code: code ?? 128, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
  });
}

export function gitError({ stderr }: Pick<GitResult, "stderr">): Error {
  return new Error(
    `Git says: ${stderr
      .replace(/^(fatal|error): /gm, "")
      .replace(/\s+/g, " ")
      .trim()}`,
  );
}

/** Git's output. It rejects with git's message on any exit code but 0. */
export async function runGit(where: Where, args: string[], input?: string | Uint8Array): Promise<string> {
  const result = await tryGit(where, args, input);
  if (result.code !== 0) throw gitError(result);
  return result.stdout.toString();
}
