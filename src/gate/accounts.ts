import type { Conventions } from "../model/conventions.ts";
import type { Login, Review } from "../model/facts.ts";
import type { Inquiry } from "./inquiry.ts";

export function sameAccount(one: Login | null | undefined, other: Login | null | undefined): boolean {
  return !!one && one.toLowerCase() === other?.toLowerCase();
}

export function hasAccount(logins: Login[] | undefined, login: Login): boolean {
  return logins?.some((one) => sameAccount(one, login)) ?? false;
}

export function distinct(names: string[]): string[] {
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

export function isBot(login: Login | undefined, { botSuffix }: Conventions): boolean {
  return botSuffix !== undefined && !!login?.toLowerCase().endsWith(botSuffix);
}

export function openedByBot({ pull, conventions }: Inquiry): boolean {
  return isBot(pull.author, conventions);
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
  if (!members) inquiry.gaps.hiddenTeams.add(team);
  return members;
}

/** Whether a list of logins and teams holds an account. `undefined` when only a team that can't be seen might. */
export function isListed(inquiry: Inquiry, list: string[], login: Login | undefined): boolean | undefined {
  if (login === undefined) return false;
  if (list.some((entry) => sameAccount(loginFor(inquiry.conventions, entry), login))) return true;
  if (isBot(login, inquiry.conventions)) return false;
  const teams = list.filter(isTeam);
  const isIn = (team: string): boolean => hasAccount(inquiry.ask({ kind: "team", team: team.toLowerCase() }), login);
  if (inquiry.some(teams, isIn)) return true;
  return inquiry.some(teams, (team) => !membersOf(inquiry, team)) ? undefined : false;
}

/** Whether a review's body is shown to be its author's own words: no other account has edited it. */
export function isUntampered(inquiry: Inquiry, { id, author, edited }: Review): boolean {
  if (!edited) return true;
  const editors = inquiry.ask({ kind: "editors", review: id }) ?? [];
  return editors.length > 0 && editors.every((editor) => sameAccount(editor, author));
}
