import { execFile } from "node:child_process";

interface GitResult {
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

/** A folder, or a folder with an environment that takes the place of the user's. Git is stopped at either limit. */
export type Where = string | { folder: string; env?: NodeJS.ProcessEnv; timeoutMs?: number; maxBytes?: number };

export function gitOptions(where: Where): { cwd: string; env: NodeJS.ProcessEnv; timeout?: number; maxBuffer: number } {
  if (typeof where === "string") return gitOptions({ folder: where });
  const { folder: cwd, env, timeoutMs: timeout, maxBytes: maxBuffer = Infinity } = where;
  return { cwd, env: env ? { ...OFFLINE, ...env } : { ...process.env, ...OFFLINE }, timeout, maxBuffer };
}

/** Runs git, for questions whose answer is the exit code. */
export function tryGit(where: Where, args: string[], input?: string | Uint8Array): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = execFile("git", args, { ...gitOptions(where), encoding: "buffer" }, (error, stdout, stderr) => {
      if (error?.syscall) reject(new Error(`Git could not be run (${error.message}). Is it on the PATH?`));
      else resolve({ code: error ? Number(error.code) || 128 : 0, stdout, stderr: stderr.toString() });
    });
    // A git that ends without reading its input says why in its exit code.
    child.stdin?.on("error", () => undefined).end(input);
  });
}

export function gitError({ stderr }: GitResult): Error {
  const said = stderr.replace(/^(fatal|error): /gm, "").replace(/\s+/g, " ");
  return new Error(`Git says: ${said.trim()}`);
}

/** Git's output. It rejects with git's message on any exit code but 0. */
export async function runGit(where: Where, args: string[], input?: string | Uint8Array): Promise<string> {
  const result = await tryGit(where, args, input);
  if (result.code !== 0) throw gitError(result);
  return result.stdout.toString();
}
