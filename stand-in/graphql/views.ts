import type { GitObject } from "../git/objects.ts";
import type { Repository } from "../model/repository.ts";

/** The source of a Commit, Tree or Blob: an object, as reached through a repository. */
export interface ObjectView<T extends GitObject> {
  __typename: string;
  repository: Repository;
  git: T;
  oid: string;
  path: string;
}

export interface RefView {
  repository: Repository;
  name: string;
}

const TYPE_NAMES = { commit: "Commit", tree: "Tree", blob: "Blob" };

export function objectView<T extends GitObject>(
  repository: Repository,
  git?: T | null,
  path = "",
): ObjectView<T> | null {
  if (!git || !repository.store.all.has(git.oid)) return null;
  return { __typename: TYPE_NAMES[git.kind], repository, git, oid: git.oid, path };
}

export const refView = (repository: Repository, name: string | null): RefView | null =>
  name !== null && repository.branches.has(name) ? { repository, name } : null;
