import { kindOf } from "../../../model/forge-error.ts";
import type { Installation, ListedRepository } from "../../../platform/app.ts";
import type { Client, Connection } from "../api/client.ts";
import { allPages, rest } from "../api/rest.ts";

/** The App's installations that are not suspended. */
export async function listInstallations(app: Client): Promise<Installation[]> {
  const all = await allPages(async (page) => (await app.request("GET /app/installations", page)).data);
  return all
    .filter(({ suspended_at }) => !suspended_at)
    .map(({ id, account, created_at }) => ({
      id,
      // An enterprise has no login, and no repositories.
      covers: (owner: string) => !!account && "login" in account && account.login.toLowerCase() === owner,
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
export async function isGone(app: Client, connection: Connection, installation: number): Promise<boolean> {
  try {
    // A public repository stays readable after it is taken out of the installation, so ask for that too.
    const asApp = { ...connection, octokit: app };
    const [found, holder] = await Promise.all([rest(connection, "GET /"), rest(asApp, "GET /installation")]);
    return found.archived || found.disabled || holder.id !== installation;
  } catch (error) {
    return kindOf(error) === "missing";
  }
}
