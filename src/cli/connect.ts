import { readRemote, parseRemoteUrl } from "../forges/git/remote.ts";
import { siteOfRemote } from "../forges/pick-platform.ts";
import { Failure } from "../model/failure.ts";
import type { Platform, PlatformOptions } from "../platform/platform.ts";
import { parsePull, parseRepository, pullName, repositoryOn, type RepositoryReference } from "./reference.ts";

/** Which repository is meant, and where it lives: `owner/repo`, a URL, or with none the clone's. It needs no token. */
export async function locateRepository(reference?: string): Promise<RepositoryReference> {
  if (reference !== undefined) return parseRepository(reference);
  const { server, segments } = parseRemoteUrl((await readRemote(process.cwd()))?.url ?? "");
  const site = await siteOfRemote(server);
  const repository = server && repositoryOn(site, segments);
  if (repository) return repository;
  throw new Failure(
    `This folder is not a clone with a remote on ${site.conventions.name}, so the repository is unknown.`,
    "name it: owner/repo, or owner/repo#12 for a pull request.",
  );
}

/** Takes `owner/repo#12`, a URL, or a number in a clone. */
export async function locatePull(reference: string): Promise<RepositoryReference & { pull: number }> {
  const { repository, number } = parsePull(reference);
  return { ...(repository ?? (await locateRepository())), pull: number };
}

export async function openRepository(reference?: string, options?: PlatformOptions): Promise<Platform> {
  const { site, ...repository } = await locateRepository(reference);
  return site.open(repository, options);
}

export async function openPull(
  reference: string,
  options?: PlatformOptions,
): Promise<{ platform: Platform; number: number; name: string }> {
  const { site, pull, ...repository } = await locatePull(reference);
  return { platform: await site.open(repository, options), number: pull, name: pullName(repository, pull) };
}
