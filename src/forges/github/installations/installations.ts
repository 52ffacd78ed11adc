import type { Time } from "../../../model/facts.ts";
import { allPages } from "../api/all-pages.ts";
import type { Connection } from "../api/connection.ts";
import { statusOf } from "../api/status-of.ts";
import type { Client } from "./installation-clients.ts";

export interface Repository {
  /** It outlasts a rename. */
  id: number;
  owner: string;
  name: string;
}

export interface Installed {
  installation: number;
  /** Absent for an enterprise. */
  owner?: string;
  /** When the App was installed. */
  since: Time;
}

export interface ListedRepository {
  repository: Repository;
  isPrivate: boolean;
  mayHaveOpenPulls: boolean;
  /** When a branch last moved, as it does in a merge. Absent where nothing can be posted. */
  pushedAt?: Time;
}

/** The App's installations that are not suspended. */
export async function listInstallations(app: Client): Promise<Installed[]> {
  const all = await allPages(async (page) => (await app.request("GET /app/installations", page)).data);
  return all
    .filter(({ suspended_at }) => !suspended_at)
    .map(({ id, account, created_at }) => ({
      installation: id,
      owner: account && "login" in account ? account.login : undefined,
      since: Date.parse(created_at),
    }));
}

/** An installation's repositories, by rising id. */
export async function listRepositories(client: Client): Promise<ListedRepository[]> {
  const all = await allPages(
    async (page) => (await client.request("GET /installation/repositories", page)).data.repositories,
  );
  return all
    .map(({ id, owner, name, private: isPrivate, archived, disabled, open_issues_count, pushed_at }) => ({
      repository: { id: Number(id), owner: owner.login, name },
      isPrivate,
      // The count of issues includes pull requests.
      mayHaveOpenPulls: !archived && !disabled && open_issues_count !== 0,
      pushedAt: pushed_at && !archived && !disabled ? Date.parse(pushed_at) : undefined,
    }))
    .sort((one, other) => one.repository.id - other.repository.id);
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
