import { parseRemoteUrl, type RemoteUrl } from "../forges/git/parse-remote-url.ts";
import { quoted } from "../model/finding.ts";
import { Failure } from "../model/failure.ts";

export interface RepositoryReference {
  owner: string;
  name: string;
  /** Absent when the reference names no host. */
  server?: RemoteUrl["server"];
}

export interface PullReference {
  /** Absent for a bare number, which means the clone's repository. */
  repository?: RepositoryReference;
  number: number;
}

const NAME = /^(?!\.\.?$)[\w.-]+$/;

/** `owner/repo`, `host/owner/repo`, or the URL of a repository or of anything in it. */
export function repositoryIn(text: string): RepositoryReference | undefined {
  const hosted = /^[\w-]+(\.[\w-]+)+(:\d+)?\/[^/]+\/[^/]/.test(text);
  const { server, segments } = parseRemoteUrl(hosted ? `https://${text}` : text);
  const [owner = "", name = ""] = segments;
  const shaped = server ?? /^[^/]+\/[^/]+\/?$/.test(text);
  return shaped && NAME.test(owner) && NAME.test(name) ? { owner, name, server } : undefined;
}

export function parseRepository(text: string): RepositoryReference {
  const repository = repositoryIn(text.trim());
  if (!repository) throw new Failure(`${shown(text)} is not a repository.`, "write owner/repo, or its URL.");
  return repository;
}

/** `owner/repo#12`, a pull request's URL, `#12` or `12`. */
export function parsePull(text: string): PullReference {
  const trimmed = text.trim();
  const [, place, digits] =
    /^(.+?)\/pull\/(\d{1,9})(?:[/?#].*)?$/.exec(trimmed) ?? /^(?:([^#]*)#)?(\d{1,9})$/.exec(trimmed) ?? [];
  const repository = place && !/\/\/(.+\/){3}./.test(place) ? repositoryIn(place) : undefined;
  if (!Number(digits) || (place && !repository)) {
    throw new Failure(
      `${shown(text)} is not a pull request.`,
      "write owner/repo#12, its URL, or in a clone its number.",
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
