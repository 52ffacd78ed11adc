import { pullName } from "../engine/judge-pull.ts";
import { parseRemoteUrl, readRemote } from "../forges/git/remote.ts";
import { siteAt, siteOfRemote } from "../forges/pick-platform.ts";
import { Failure } from "../model/failure.ts";
import { quoted } from "../model/finding.ts";
import type { Platform, PlatformOptions } from "../platform/platform.ts";
import type { Site } from "../platform/site.ts";

export interface RepositoryReference {
  owner: string;
  name: string;
  site: Site;
}

const NAME = /^(?!\.\.?$)[\w.-]+$/;

/** The repository that a path on a site starts with. */
function repositoryOn(site: Site, segments: string[]): RepositoryReference | undefined {
  const [owner = "", name = ""] = segments.slice(site.subPath.length);
  const inside = site.subPath.every((segment, index) => segment === segments[index]);
  return inside && NAME.test(owner) && NAME.test(name) ? { owner, name, site } : undefined;
}

/** `owner/repo`, `host/owner/repo`, or the URL of a repository or, unless `exactly`, of anything in it. */
function repositoryIn(text: string, exactly = false): RepositoryReference | undefined {
  // An owner's name may have dots too, so only the third segment shows that the first is a host.
  const hosted = /^[\w-]+(\.[\w-]+)+(:\d+)?\/[^/]+\/[^/]/.test(text);
  const { server, segments } = parseRemoteUrl(hosted ? `https://${text}` : text);
  if (!server && !/^[^/]+\/[^/]+\/?$/.test(text)) return undefined;
  const site = siteAt(server);
  return exactly && segments.length > site.subPath.length + 2 ? undefined : repositoryOn(site, segments);
}

async function repositoryOfClone(): Promise<RepositoryReference> {
  const { server, segments } = parseRemoteUrl((await readRemote(process.cwd()))?.url ?? "");
  const site = await siteOfRemote(server);
  const repository = server && repositoryOn(site, segments);
  if (repository) return repository;
  throw new Failure(
    `This folder is not a clone with a remote on ${site.conventions.name}, so the repository is unknown.`,
    "name it: owner/repo, or owner/repo#12 for a pull request.",
  );
}

/** A URL may carry a token before its host. */
function shown(text: string): string {
  return quoted(text.replace(/\/\/[^/]*@/, "//"));
}

/** Takes `owner/repo` or a URL, and with neither gives the clone's repository. It needs no token. */
export async function locateRepository(reference?: string): Promise<RepositoryReference> {
  if (reference === undefined) return repositoryOfClone();
  const repository = repositoryIn(reference.trim());
  if (!repository) throw new Failure(`${shown(reference)} is not a repository.`, "write owner/repo, or its URL.");
  return repository;
}

/** Takes `owner/repo#12` or a pull request's URL, and in a clone `#12` or `12`. */
export async function locatePull(reference: string): Promise<RepositoryReference & { pull: number }> {
  const text = reference.trim();
  const link = /^(?<place>.+?)\/(?<segment>pulls?)\/(?<digits>\d{1,9})(?:[/?#].*)?$/.exec(text);
  const { place, segment, digits } = (link ?? /^(?:(?<place>[^#]*)#)?(?<digits>\d{1,9})$/.exec(text))?.groups ?? {};
  const pull = Number(digits);
  const repository = pull && (place ? repositoryIn(place, true) : await repositoryOfClone());
  if (repository && (!segment || segment === repository.site.pullSegment)) return { ...repository, pull };
  const hint = segment === "pulls" ? " A link to Gitea needs GITEA_URL set to that server." : "";
  throw new Failure(
    `${shown(reference)} is not a pull request.`,
    `write owner/repo#12, its URL, or in a clone its number.${hint}`,
  );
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
