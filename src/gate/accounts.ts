import type { Login } from "../model/facts.ts";
import type { Inquiry } from "./inquiry.ts";

export function sameAccount(one: Login | null | undefined, other: Login | null | undefined): boolean {
  return !!one && one.toLowerCase() === other?.toLowerCase();
}

export function isBot(login: Login): boolean {
  return login.toLowerCase().endsWith("[bot]");
}

export function isTeam(name: string): boolean {
  return name.includes("/");
}

/** A team's members, or `undefined` when it can't be seen. */
export function membersOf(inquiry: Inquiry, team: string): Login[] | undefined {
  const members = inquiry.ask({ kind: "team", team: team.toLowerCase() });
  if (!members) inquiry.hiddenTeams.add(team);
  return members;
}

/** Whether a list of logins and teams holds an account. `undefined` when only a team that can't be seen might. */
export function isListed(inquiry: Inquiry, list: string[], login: Login | undefined): boolean | undefined {
  if (login === undefined) return false;
  if (list.some((name) => sameAccount(name, login))) return true;
  if (isBot(login)) return false;
  const teams = list.filter(isTeam);
  const rosters = inquiry.each(teams, (team) => inquiry.ask({ kind: "team", team: team.toLowerCase() }));
  if (rosters.some((members) => members?.some((member) => sameAccount(member, login)))) return true;
  return teams.filter((team) => !membersOf(inquiry, team)).length > 0 ? undefined : false;
}
