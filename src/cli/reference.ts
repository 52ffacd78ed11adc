import { parseRemoteUrl } from "../forges/git/remote.ts";
import { siteAt } from "../forges/pick-platform.ts";
import { quoted } from "../model/finding.ts";
import { Failure } from "../model/failure.ts";
import type { Site } from "../platform/site.ts";

export interface RepositoryReference {
  owner: string;
  name: string;
  site: Site;
}

export interface PullReference {
  /** Absent for a bare number, which means the clone's repository. */
  repository?: RepositoryReference;
  number: number;
}

const NAME = /^(?!\.\.?$)[\w.-]+$/;

/** The repository that a path on a site starts with. */
export function repositoryOn(site: Site, segments: string[]): RepositoryReference | undefined {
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

export function parseRepository(text: string): RepositoryReference {
  const repository = repositoryIn(text.trim());
  if (!repository) throw new Failure(`${shown(text)} is not a repository.`, "write owner/repo, or its URL.");
  return repository;
}

/** `owner/repo#12`, a pull request's URL, `#12` or `12`. */
export function parsePull(text: string): PullReference {
  const trimmed = text.trim();
  const link = /^(?<place>.+?)\/(?<segment>pulls?)\/(?<digits>\d{1,9})(?:[/?#].*)?$/.exec(trimmed);
  const { place, segment, digits } = (link ?? /^(?:(?<place>[^#]*)#)?(?<digits>\d{1,9})$/.exec(trimmed))?.groups ?? {};
  const repository = place ? repositoryIn(place, true) : undefined;
  if (!Number(digits) || (place && !repository) || (segment && segment !== repository?.site.pullSegment)) {
    const hint = segment === "pulls" ? " A link to Gitea needs GITEA_URL set to that server." : "";
    throw new Failure(
      `${shown(text)} is not a pull request.`,
      `write owner/repo#12, its URL, or in a clone its number.${hint}`,
    );
  }
  return { repository, number: Number(digits) };
}

/** A URL may carry a token before its host. */
function shown(text: string): string {
  return quoted(text.replace(/\/\/[^/]*@/, "//"));
}

export function pullName({ owner, name }: { owner: string; name: string }, number: number): string {
  return `${owner}/${name}#${number}`;
}
