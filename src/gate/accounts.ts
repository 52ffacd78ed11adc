import type { Conventions } from "../model/conventions.ts";
import type { Login, Review } from "../model/facts.ts";
import type { Inquiry } from "./inquiry.ts";

export function sameAccount(one: Login | null | undefined, other: Login | null | undefined): boolean {
  return !!one && one.toLowerCase() === other?.toLowerCase();
}

export function isBot(login: Login, { botSuffix }: Conventions): boolean {
  return botSuffix !== undefined && login.toLowerCase().endsWith(botSuffix);
}

export function isTeam(name: string): boolean {
  return name.includes("/");
}

/** The login that an entry of the policy or the order stands for. A bot's other name never stands for a person. */
export function loginFor({ botAliases }: Conventions, entry: string): Login {
  return Object.entries(botAliases).find(([alias]) => sameAccount(alias, entry))?.[1] ?? entry;
}

/** A team's members, or `undefined` when it can't be seen. */
export function membersOf(inquiry: Inquiry, team: string): Login[] | undefined {
  const members = inquiry.ask({ kind: "team", team: team.toLowerCase() });
  if (!members) inquiry.hiddenTeams.add(team);
  return members;
}

/** Whether a list of logins and teams holds an account. `undefined` when only a team that can't be seen might. */
export function isListed(inquiry: Inquiry, list: string[], login: Login | undefined): boolean | undefined {
  const { conventions } = inquiry.facts;
  if (login === undefined) return false;
  if (list.some((entry) => sameAccount(loginFor(conventions, entry), login))) return true;
  if (isBot(login, conventions)) return false;
  const teams = list.filter(isTeam);
  const rosters = inquiry.each(teams, (team) => inquiry.ask({ kind: "team", team: team.toLowerCase() }));
  if (rosters.some((members) => members?.some((member) => sameAccount(member, login)))) return true;
  return teams.filter((team) => !membersOf(inquiry, team)).length > 0 ? undefined : false;
}

/** Whether a review's body is shown to be its author's own words: no other account has edited it. */
export function isUntampered(inquiry: Inquiry, { id, author, edited }: Review): boolean {
  if (!edited) return true;
  const editors = inquiry.ask({ kind: "editors", review: id }) ?? [];
  return editors.length > 0 && editors.every((editor) => sameAccount(editor, author));
}
