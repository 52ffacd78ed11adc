import type { Octokit } from "@octokit/rest";
import { readRemote } from "../forges/git/read-remote.ts";
import { chooseHost, hostAt, isLoopback, type Host } from "../forges/github/connect/choose-host.ts";
import { createOctokit } from "../forges/github/connect/create-octokit.ts";
import { Failure } from "../model/failure.ts";
import { findToken } from "../forges/github/connect/find-token.ts";
import { openPlatform } from "../forges/pick-platform.ts";
import type { Platform, PlatformOptions } from "../platform/platform.ts";
import { parsePull, parseRepository, repositoryIn, type RepositoryReference } from "./reference.ts";
import { resolveSshAlias } from "./resolve-ssh-alias.ts";

export interface Located {
  owner: string;
  name: string;
  host: Host;
  server?: RepositoryReference["server"];
}

/** It serves as the `Connection` of `src/github`. */
export interface Connected extends Located {
  octokit: Octokit;
}

/** Which repository is meant, and where it lives: `owner/repo`, a URL, or with none the clone's. It needs no token. */
export function locateRepository(reference?: string): Promise<Located> {
  return locate(reference === undefined ? undefined : parseRepository(reference));
}

export async function connectRepository(reference?: string): Promise<Connected> {
  return connect(await locateRepository(reference));
}

/** Takes `owner/repo#12`, a URL, or a number in a clone. */
export async function connectPull(reference: string): Promise<{ connection: Connected; number: number }> {
  const { repository, number } = parsePull(reference);
  return { connection: await connect(await locate(repository)), number };
}

/** The platform of `owner/repo`, a URL, or with none the clone's repository. */
export async function openRepository(reference?: string, options?: PlatformOptions): Promise<Platform> {
  return openPlatform(await locateRepository(reference), options);
}

/** Takes `owner/repo#12`, a URL, or a number in a clone. */
export async function openPull(
  reference: string,
  options?: PlatformOptions,
): Promise<{ platform: Platform; number: number }> {
  const { repository, number } = parsePull(reference);
  return { platform: await openPlatform(await locate(repository), options), number };
}

async function connect(located: Located): Promise<Connected> {
  return { ...located, octokit: await createOctokit(located.host.apiUrl, await findToken(located.host)) };
}

export async function locate(given: RepositoryReference | undefined): Promise<Located> {
  const { owner, name, server } = given ?? (await cloneRepository());
  const host = chooseHost(server);
  const named = given?.server && hostAt(given.server).name;
  // An address on this machine is a tunnel or a stand-in, and may lead to any host.
  if (named && named !== host.name && !isLoopback(host.apiUrl)) {
    throw new Failure(
      `The URL is on ${named}, but GITHUB_API_URL is on ${host.name}.`,
      `unset GITHUB_API_URL, or name ${owner}/${name} without a host.`,
    );
  }
  return { owner, name, host, server };
}

async function cloneRepository(): Promise<RepositoryReference> {
  const remote = await readRemote(process.cwd());
  const repository = remote && repositoryIn(remote.url);
  if (!repository?.server) {
    throw new Failure(
      "This folder is not a clone with a remote on GitHub, so the repository is unknown.",
      "name it: owner/repo, or owner/repo#12 for a pull request.",
    );
  }
  const { server } = repository;
  if (!server.protocol.includes("ssh") || chooseHost(server).trusted) return repository;
  return { ...repository, server: { ...server, hostname: await resolveSshAlias(server.hostname) } };
}
