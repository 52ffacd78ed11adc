import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Failure } from "../../model/failure.ts";
import { ForgeError } from "../../model/forge-error.ts";
import { beside, cacheEntry, discard, trimCache } from "./cache-folder.ts";
import { isOid } from "./cat-file.ts";
import { fetchCommits, isolated, KEPT_REFS, type Remote } from "./fetch.ts";
import { remembered } from "./object-store.ts";
import { withRepository, type Repository } from "./repository.ts";
import { runGit } from "./run-git.ts";

/** Each fetch adds a pack and a ref or two, and git's work grows with both. */
const MAX_PACKS = 40;
const REFS_KEPT = 10;

/** A server's repository, as far as it has been fetched. */
export interface CachedRepository extends Repository {
  /** Fetches those of the commits that are not here. It gives false when the server lacks one. */
  obtain(...oids: string[]): Promise<boolean>;
}

type Work<T> = (repository: CachedRepository) => Promise<T>;

/** A first fetch brings the whole history, so the rest of this process waits for it. By folder. */
const firstFetches = new Map<string, Promise<unknown>>();

async function packsIn(folder: string): Promise<number> {
  return (await readdir(join(folder, "objects", "pack"))).filter((name) => name.endsWith(".pack")).length;
}

async function create(folder: string, format: string): Promise<void> {
  const draft = beside(folder);
  await mkdir(draft, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    const problem = `The cache ${dirname(folder)} can't be written: ${error.message}`;
    throw new Failure(problem, "set ORDERGATE_CACHE_DIR to a folder that can.");
  });
  // The rename fails when another process was quicker.
  await runGit(isolated(draft), ["init", "--quiet", "--bare", "--template=", `--object-format=${format}`])
    .then(() => rename(draft, folder).catch(() => undefined))
    .finally(() => rm(draft, { recursive: true, force: true }));
}

/** Joins small packs and drops old refs. It removes no object, so it is safe beside any reader. */
async function tidy(folder: string): Promise<void> {
  if ((await packsIn(folder)) <= MAX_PACKS) return;
  const place = isolated(folder);
  const refs = await runGit(place, ["for-each-ref", "--sort=-committerdate", "--format=delete %(refname)", KEPT_REFS]);
  await runGit(place, ["update-ref", "--stdin"], refs.split("\n").slice(REFS_KEPT).join("\n"));
  await runGit(place, ["repack", "-d", "-n", "-q", "--geometric=2", "--no-write-bitmap-index"]);
}

async function attempt<T>(folder: string, remote: Remote, oids: string[], work: Work<T>): Promise<T> {
  const fetches = new Map<string, Promise<boolean>>();
  const result = await withRepository({ ...isolated(folder), shallow: false }, async (repository) => {
    async function obtain(...wanted: string[]): Promise<boolean> {
      if (!wanted.every(isOid)) return false;
      const absent = await repository.objects.lacking([...new Set(wanted)]);
      if (absent.length === 0) return true;
      if (!(await remembered(fetches, absent.join(), () => fetchCommits(folder, remote, absent)))) return false;
      if ((await repository.objects.lacking(absent)).length === 0) return true;
      throw new Error("What was fetched is no commit that git can read.");
    }

    const isEmpty = (await packsIn(folder)) === 0;
    const first = firstFetches.get(folder);
    const obtained = first ? first.then(() => obtain(...oids)) : obtain(...oids);
    if (isEmpty && !first) {
      const ended = (): boolean => firstFetches.delete(folder);
      firstFetches.set(folder, obtained.then(ended, ended));
    }
    if (await obtained) return work({ ...repository, obtain });
    const message = `The server does not have one of the commits ${oids.join(", ")}.`;
    throw new ForgeError(message, { kind: "lagging", explanation: new Failure(message, "push the branch again.") });
  });
  // Another process may be tidying, or may have removed the folder. The answer stands either way.
  if (fetches.size > 0) await Promise.allSettled([tidy(folder).finally(() => trimCache(folder))]);
  return result;
}

/**
 * Runs `work` on a bare copy of a remote that has at least one commit, and these. When git fails on the copy, it is
 * thrown away and `work` runs again on a new one, so `work` should only read.
 */
export async function withCommits<T>(remote: Remote, oids: string[], work: Work<T>): Promise<T> {
  const format = oids[0]?.length === 64 ? "sha256" : "sha1";
  const folder = cacheEntry(`${format} ${remote.url}`);
  for (let isRetry = false; ; isRetry = true) {
    if (!existsSync(folder)) await create(folder, format);
    try {
      return await attempt(folder, remote, oids, work);
    } catch (error) {
      if (isRetry || error instanceof ForgeError) throw error;
      await discard(folder);
    }
  }
}
