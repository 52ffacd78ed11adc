import PQueue from "p-queue";
import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { inRepository, read, unless, type Connection } from "../client.ts";

const AT_ONCE = 8;

const User = z.object({ login: z.string() });
const Access = z.object({ permission: z.string(), user: User });

/**
 * An account's level, which is `none` for one that has only some of a team's units. Absent when there is no such account.
 * It needs an admin's token.
 */
export function readAccess(connection: Connection, collaborator: Login): Promise<z.infer<typeof Access> | undefined> {
  const path = "/repos/{owner}/{repo}/collaborators/{collaborator}/permission";
  return unless(["missing"], read(Access, connection.api.GET(path, inRepository(connection, { collaborator }))));
}

/** The repository's admins, by team or by name. It needs the token of one. */
export async function readAdmins(connection: Connection): Promise<Login[]> {
  const writers = await read(
    z.array(User),
    connection.api.GET("/repos/{owner}/{repo}/assignees", inRepository(connection)),
  );
  const reads = writers.map((user) => () => readAccess(connection, user.login));
  const levels = await new PQueue({ concurrency: AT_ONCE }).addAll(reads);
  return levels.flatMap((one) => (one && ["admin", "owner"].includes(one.permission) ? one.user.login : [])).sort();
}

/** An organisation's owners can list all its teams. Absent when the token can't tell. */
export async function ownsOrganisation(
  { api }: Connection,
  username: Login,
  org: string,
): Promise<boolean | undefined> {
  const call = api.GET("/users/{username}/orgs/{org}/permissions", { params: { path: { username, org } } });
  return (await unless(["missing", "forbidden"], read(z.object({ is_owner: z.boolean() }), call)))?.is_owner;
}

/** The repository's teams that can't push, as `organisation/team`. Gitea lists their members among its writers. */
export async function readReadingTeams(connection: Connection): Promise<string[]> {
  const Team = z.object({ name: z.string(), units_map: z.nullish(z.record(z.string(), z.string())) });
  const call = connection.api.GET("/repos/{owner}/{repo}/teams", inRepository(connection));
  // Gitea refuses the question for a person's repository.
  const teams = (await unless(["rejected"], read(z.array(Team), call))) ?? [];
  return teams
    .filter(({ units_map: units }) => !["write", "admin", "owner"].includes(units?.["repo.code"] ?? ""))
    .map(({ name }) => `${connection.owner}/${name}`);
}
