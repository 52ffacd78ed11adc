import type { Client } from "./installation-clients.ts";
import { allPages, type Repository } from "./installations.ts";

export interface Installed {
  installation: number;
  /** When the App was installed, in milliseconds. */
  since: number;
}

export interface ListedRepository extends Repository {
  isPrivate: boolean;
}

/** The App's installations that are not suspended, by their owner's login in lower case. */
export async function installationsByOwner(app: Client): Promise<Map<string, Installed>> {
  const all = await allPages(async (page) => (await app.request("GET /app/installations", page)).data);
  return new Map(
    all.flatMap(({ id, account, suspended_at, created_at }) =>
      account && "login" in account && !suspended_at
        ? [[account.login.toLowerCase(), { installation: id, since: Date.parse(created_at) }]]
        : [],
    ),
  );
}

/** All of an installation's repositories, by their name in lower case. */
export async function repositoriesByName(client: Client): Promise<Map<string, ListedRepository>> {
  const all = await allPages(
    async (page) => (await client.request("GET /installation/repositories", page)).data.repositories,
  );
  return new Map(
    all.map(({ id, owner, name, private: isPrivate }) => [
      name.toLowerCase(),
      { id: Number(id), owner: owner.login, name, isPrivate },
    ]),
  );
}
