import type { Conventions } from "../../model/conventions.ts";
import type { PolicyFacts } from "../../model/facts.ts";
import { choosePolicy } from "../../policy/choose-policy.ts";
import { startCatFile } from "./cat-file.ts";
import { ObjectStore } from "./object-store.ts";

/** Git's objects on disk, in a worktree or a bare repository. They are named by id alone, never by a ref. */
export interface Repository {
  folder: string;
  /** What git is run with, in place of the user's environment. */
  env?: NodeJS.ProcessEnv;
  /** Its history may end before the first commit. */
  shallow: boolean;
  objects: ObjectStore;
}

/** Opens a repository for the length of `work`. */
export async function withRepository<T>(
  place: Omit<Repository, "objects">,
  work: (repository: Repository) => Promise<T>,
): Promise<T> {
  const catFile = startCatFile(place);
  try {
    return await work({ ...place, objects: new ObjectStore(catFile) });
  } finally {
    catFile.close();
  }
}

/** The policy that a commit holds, if it has one. */
export async function readPolicy(
  { objects }: Repository,
  conventions: Conventions,
  commit: string,
): Promise<PolicyFacts | undefined> {
  const paths = conventions.policyPaths.flat();
  const files = await Promise.all(paths.map((path) => objects.file(commit, path)));
  return choosePolicy(conventions, (path) => files[paths.indexOf(path)]);
}
