import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import { remembered } from "../../git/object-store.ts";
import { call, read, readList, unless, type Connection } from "../client.ts";

/** No other team can have this name, and this one no other. */
const OWNERS = "Owners";

const User = z.object({ login: z.string() });
type User = z.infer<typeof User>;
const Team = z.object({ id: z.number(), name: z.string(), units_map: z.nullish(z.record(z.string(), z.string())) });
type Team = z.infer<typeof Team>;

/** Who has which access, each thing read once. It is made anew for each evaluation. Teams go by `organisation/team`. */
export interface Accounts {
  /** Where it can't be told, the teams whose members would tell. */
  canPush(login: Login): Promise<boolean | { hiddenTeams: string[] }>;
  exists(login: Login): Promise<boolean>;
  /** `undefined` when there is no such team, or the token can't list it. */
  members(team: string): Promise<Login[] | undefined>;
  /** The repository's teams that can't push. */
  readingTeams(): Promise<string[]>;
  /** Only owners can list the team of owners, but anyone may ask about one account. */
  ownsOrganisation(login: Login, org: string): Promise<boolean | undefined>;
}

function mayWrite(level = ""): boolean {
  return ["write", "admin", "owner"].includes(level);
}

function onlyReads(team: Team): boolean {
  return !mayWrite(team.units_map?.["repo.code"]);
}

function includes(users: User[], login: Login): boolean {
  return users.some((user) => sameAccount(user.login, login));
}

function unlessHidden<T>(reading: Promise<T>): Promise<T | undefined> {
  return unless(["forbidden", "missing"], reading);
}

export function createAccounts(connection: Connection): Accounts {
  const { api, owner } = connection;
  const reads = new Map<string, unknown>();
  const once = <T>(key: string, make: () => T): T => remembered(reads, key, make) as T;
  const fullName = ({ name }: Team): string => `${owner}/${name}`;

  /** Everyone who can push, and also the members of any team that may only read. */
  function assignees(): Promise<User[]> {
    return once("assignees", () => read(z.array(User), call(connection, "GET", "/assignees")));
  }

  function teams(): Promise<Team[]> {
    return once("teams", () =>
      read(z.array(Team), call(connection, "GET", "/teams")).catch((error: Error & { status?: number }) => {
        // A person's repository has none, and Gitea refuses the question.
        if (error.status === 405) return [];
        throw error;
      }),
    );
  }

  function roster({ id }: Team): Promise<User[] | undefined> {
    return once(`team ${id}`, () =>
      unlessHidden(readList(User, (query) => api.GET("/teams/{id}/members", { params: { path: { id }, query } }))),
    );
  }

  async function ownsOrganisation(username: Login, org: string): Promise<boolean | undefined> {
    const asked = api.GET("/users/{username}/orgs/{org}/permissions", { params: { path: { username, org } } });
    return (await unlessHidden(read(z.object({ is_owner: z.boolean() }), asked)))?.is_owner;
  }

  /** Only an admin of the repository is told what a collaborator may do. */
  async function canPushAlone(collaborator: Login): Promise<boolean | undefined> {
    const asked = call(connection, "GET", "/collaborators/{collaborator}/permission", { collaborator });
    const [own, all] = await Promise.all([
      unlessHidden(read(z.object({ permission: z.string() }), asked)),
      once("collaborators", () => readList(User, (query) => call(connection, "GET", "/collaborators", { query }))),
    ]);
    if (own) return mayWrite(own.permission);
    return all && !includes(all, collaborator) ? false : undefined;
  }

  async function canPush(login: Login): ReturnType<Accounts["canPush"]> {
    const [listed, all] = await Promise.all([assignees(), teams()]);
    const [reading, writing] = [all.filter(onlyReads), all.filter((team) => !onlyReads(team))];
    if (!includes(listed, login)) return false;
    if (reading.length === 0) return true;

    const [alone, owns, ...rosters] = await Promise.all([
      canPushAlone(login),
      ownsOrganisation(login, owner),
      ...all.map(roster),
    ]);
    const isIn = (team: Team): boolean | undefined => {
      const users = rosters[all.indexOf(team)];
      return users ? includes(users, login) : team.name === OWNERS ? owns : undefined;
    };
    if (alone || writing.some(isIn) || reading.every((team) => isIn(team) === false)) return true;
    const hidden = (reading.some(isIn) ? writing : reading).filter((team) => isIn(team) === undefined);
    return alone === false && hidden.length === 0 ? false : { hiddenTeams: hidden.map(fullName) };
  }

  return {
    ownsOrganisation,
    canPush: (login) => once(`push ${login.toLowerCase()}`, () => canPush(login)),
    readingTeams: async () => (await teams()).filter(onlyReads).map(fullName),

    async exists(login) {
      const [listed, user, organisation] = await Promise.all([
        assignees(),
        unlessHidden(read(User, api.GET("/users/{username}", { params: { path: { username: login } } }))),
        unlessHidden(api.GET("/orgs/{org}", { params: { path: { org: login } } })),
      ]);
      // The name that an account has left leads to its new one.
      return includes(listed, login) || (sameAccount(user?.login, login) && !organisation);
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
