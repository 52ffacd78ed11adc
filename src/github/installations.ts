import type { Connection } from "./connection.ts";
import type { Client } from "./installation-clients.ts";
import { statusOf } from "./status-of.ts";

const PAGE = 100;

export interface Repository {
  /** It outlasts a rename. */
  id: number;
  owner: string;
  name: string;
}

/** The App's installations that are not suspended. */
export async function listInstallations(app: Client): Promise<number[]> {
  const all = await allPages(async (page) => (await app.request("GET /app/installations", page)).data);
  return all.filter(({ suspended_at }) => !suspended_at).map(({ id }) => id);
}

/** The installation's repositories that may have an open pull request, by rising id. */
export async function listRepositories(client: Client): Promise<Repository[]> {
  const all = await allPages(
    async (page) => (await client.request("GET /installation/repositories", page)).data.repositories,
  );
  // The count of issues includes pull requests.
  return all
    .filter(({ archived, disabled, open_issues_count }) => !archived && !disabled && open_issues_count !== 0)
    .map(({ id, owner, name }) => ({ id: Number(id), owner: owner.login, name }))
    .sort((a, b) => a.id - b.id);
}

/** True only when GitHub shows that nothing can be posted there: it is deleted, archived or no longer this installation's. */
export async function isGone(
  app: Client,
  { octokit, owner, name }: Connection,
  installation: number,
): Promise<boolean> {
  const repository = { owner, repo: name };
  try {
    // A public repository stays readable after it is taken out of the installation, so ask for that too.
    const [{ data: found }, { data: holder }] = await Promise.all([
      octokit.request("GET /repos/{owner}/{repo}", repository),
      app.request("GET /repos/{owner}/{repo}/installation", repository),
    ]);
    return found.archived || found.disabled || holder.id !== installation;
  } catch (error) {
    return statusOf(error) === 404 || statusOf(error) === 451;
  }
}

export async function allPages<T>(read: (page: { page: number; per_page: number }) => Promise<T[]>): Promise<T[]> {
  const all: T[] = [];
  for (let page = 1; ; page++) {
    const items = await read({ page, per_page: PAGE });
    all.push(...items);
    if (items.length < PAGE) return all;
  }
}
