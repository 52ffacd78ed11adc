import PQueue from "p-queue";
import * as z from "zod/mini";
import type { Login } from "../../../model/facts.ts";
import { Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { type Change, needsAdmin } from "../../../model/plan.ts";
import { call, type Connection, read, unless } from "../client.ts";
import { readRepository, type RepositoryReply } from "../facts/replies.ts";

const AT_ONCE = 8;

const User = z.object({ login: z.string() });
const Access = z.object({ permission: z.string(), user: User });

export async function readAsAdmin(connection: Connection): Promise<RepositoryReply> {
  const repository = await readRepository(connection);
  if (!repository.permissions.admin) throw needsAdmin();
  return repository;
}

/** Absent when there is no such account. One that has only some of a team's units counts as no writer. */
async function readAccess(
  connection: Connection,
  typed: string,
): Promise<{ login: Login; writes: boolean; isAdmin: boolean } | undefined> {
  const collaborator = typed.trim().replace(/^@/, "");
  const found = await unless(
    ["missing"],
    read(Access, call(connection, "GET", "/collaborators/{collaborator}/permission", { collaborator })),
  );
  const isAdmin = found?.permission === "admin" || found?.permission === "owner";
  return found && { login: found.user.login, writes: isAdmin || found.permission === "write", isAdmin };
}

/** The writers, and also the members of any team that may only read. */
export async function readAssignees(connection: Connection): Promise<Login[]> {
  return (await read(z.array(User), call(connection, "GET", "/assignees"))).map(({ login }) => login);
}

/** The repository's admins, by team or by name. It needs the token of one. */
export async function readAdmins(connection: Connection): Promise<Login[]> {
  const reads = (await readAssignees(connection)).map((login) => () => readAccess(connection, login));
  const accounts = await new PQueue({ concurrency: AT_ONCE }).addAll(reads);
  return accounts.flatMap((account) => (account?.isAdmin ? account.login : [])).sort();
}

/** Gitea drops from an allowlist, without a word, an account that can't write. */
export async function findBypasser(connection: Connection, typed: string): Promise<Login> {
  const account = typed.includes("/") ? undefined : await readAccess(connection, typed);
  if (account?.writes) return account.login;
  throw new Failure(`${quoted(typed)} is no account with write access.`, "give it that first, or correct --bypass.");
}

export async function planAccess(connection: Connection, typed?: string): Promise<{ gate: Login; access?: Change }> {
  if (!typed) throw new Failure("The gate needs an account of its own.", "make one, and name it with --gate-user.");
  const account = await readAccess(connection, typed);
  if (!account) throw new Failure(`There is no account ${quoted(typed)}.`, "make it first, or correct --gate-user.");
  const gate = account.login;
  const access: Change = {
    heading: "Add a collaborator",
    details: [`give ${gate} write access`],
    apply: () =>
      call(connection, "PUT", "/collaborators/{collaborator}", { collaborator: gate, body: { permission: "write" } }),
  };
  return account.writes ? { gate } : { gate, access };
}
