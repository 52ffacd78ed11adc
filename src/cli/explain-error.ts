import { Failure } from "../model/failure.ts";
import { ForgeError } from "../model/forge-error.ts";

const FILE_PROBLEMS: Record<string, [cause: string, next: string]> = {
  ENOENT: ["does not exist", "check the path."],
  ENOTDIR: ["has a file where a folder should be", "check the path."],
  EISDIR: ["is a folder", "name a file."],
  EACCES: ["is closed to this user", "check its permissions."],
  EPERM: ["is closed to this user", "check its permissions."],
};

/** Anything thrown, as a cause and a next step. */
export function explainError(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof ForgeError) return error.explanation;
  if (!(error instanceof Error)) return new Failure(String(error));
  const { code = "", path } = error as NodeJS.ErrnoException;
  const problem = FILE_PROBLEMS[code];
  return problem && path ? new Failure(`${path} ${problem[0]}.`, problem[1]) : new Failure(error.message);
}
