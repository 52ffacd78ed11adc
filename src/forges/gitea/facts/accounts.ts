import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import { call, inRepository, read, readList, unless, type Connection } from "../client.ts";

/** No other team can have this name, and this one no other. */
const OWNERS = "Owners";

const User = z.object({ login: z.string() });
const Team = z.object({ id: z.number(), name: z.string(), units_map: z.nullish(z.record(z.string(), z.string())) });
type Team = z.infer<typeof Team>;

/** Where it can't be told, the teams whose members would tell, as `organisation/team`. */
export type PushAccess = boolean | { hiddenTeams: string[] };

/** Who has which access, each thing read once. It is made anew for each evaluation. */
export interface Accounts {
  canPush(login: Login): Promise<PushAccess>;
  exists(login: Login): Promise<boolean>;
  /** `undefined` when there is no such team, or the token can't list it. */
  members(team: string): Promise<Login[] | undefined>;
}

function mayWrite(level = ""): boolean {
  return ["write", "admin", "owner"].includes(level);
}

function unlessHidden<T>(call: Promise<T>): Promise<T | undefined> {
  return unless(["forbidden", "missing"], call);
}

export function createAccounts(connection: Connection): Accounts {
  const { api, owner } = connection;
  const here = inRepository(connection);
  const reads = new Map<string, Promise<unknown>>();
  function once<T>(key: string, make: () => Promise<T>): Promise<T> {
    if (!reads.has(key)) reads.set(key, make());
    return reads.get(key) as Promise<T>;
  }
  const includes = (users: { login: Login }[], login: Login): boolean =>
    users.some((user) => sameAccount(user.login, login));

  /** Everyone who can push, and also the members of any team that may only read. */
  const isAssignee = async (login: Login): Promise<boolean> =>
    includes(
      await once("assignees", () => read(z.array(User), api.GET("/repos/{owner}/{repo}/assignees", here))),
      login,
    );

  /** A person's repository has none, and Gitea refuses the question. */
  const teams = (): Promise<Team[]> =>
    once("teams", () =>
      read(z.array(Team), api.GET("/repos/{owner}/{repo}/teams", here)).catch((error: { status?: number }) => {
        if (error.status === 405) return [];
        throw error as Error;
      }),
    );

  const roster = ({ id }: Team): Promise<{ login: Login }[] | undefined> =>
    once(`team ${id}`, () =>
      unlessHidden(readList(User, (query) => api.GET("/teams/{id}/members", { params: { path: { id }, query } }))),
    );

  /** Only owners can list the team of owners, but anyone may ask about one account. */
  async function isOwner(username: string): Promise<boolean | undefined> {
    const call = api.GET("/users/{username}/orgs/{org}/permissions", { params: { path: { username, org: owner } } });
    return (await unlessHidden(read(z.object({ is_owner: z.boolean() }), call)))?.is_owner;
  }

  /** As a collaborator. Only an admin of the repository is told what a collaborator may do. */
  async function canPushAlone(login: Login): Promise<boolean | undefined> {
    const path = "/repos/{owner}/{repo}/collaborators/{collaborator}/permission";
    const [own, collaborators] = await Promise.all([
      unlessHidden(
        read(z.object({ permission: z.string() }), api.GET(path, inRepository(connection, { collaborator: login }))),
      ),
      once("collaborators", () => readList(User, (page) => call(connection, "GET", "/collaborators", { query: page }))),
    ]);
    if (own) return mayWrite(own.permission);
    return collaborators && !includes(collaborators, login) ? false : undefined;
  }

  async function canPush(login: Login): Promise<PushAccess> {
    const [listed, all] = await Promise.all([isAssignee(login), teams()]);
    const reading = all.filter((team) => !mayWrite(team.units_map?.["repo.code"]));
    if (!listed || reading.length === 0) return listed;

    const [alone, owns, ...rosters] = await Promise.all([canPushAlone(login), isOwner(login), ...all.map(roster)]);
    const isIn = (team: Team): boolean | undefined => {
      const users = rosters[all.indexOf(team)];
      return users ? includes(users, login) : team.name === OWNERS ? owns : undefined;
    };
    const writing = all.filter((team) => !reading.includes(team));
    if (alone || writing.some(isIn) || reading.every((team) => isIn(team) === false)) return true;
    const hidden = (reading.some(isIn) ? writing : reading).filter((team) => isIn(team) === undefined);
    if (alone === false && hidden.length === 0) return false;
    return { hiddenTeams: hidden.map(({ name }) => `${owner}/${name}`) };
  }

  return {
    canPush: (login) => once(`push ${login.toLowerCase()}`, () => canPush(login)),

    async exists(login) {
      const [listed, user, organisation] = await Promise.all([
        isAssignee(login),
        unlessHidden(read(User, api.GET("/users/{username}", { params: { path: { username: login } } }))),
        unlessHidden(api.GET("/orgs/{org}", { params: { path: { org: login } } })),
      ]);
      // The name that an account has left leads to its new one.
      return listed || (sameAccount(user?.login, login) && !organisation);
    },

    async members(name) {
      const [org = "", slug] = name.split("/");
      const all = await once(`teams of ${org}`, () =>
        unlessHidden(readList(Team, (query) => api.GET("/orgs/{org}/teams", { params: { path: { org }, query } }))),
      );
      const team = all?.find((one) => sameAccount(one.name, slug));
      return team && (await roster(team))?.map(({ login }) => login);
    },
  };
}
