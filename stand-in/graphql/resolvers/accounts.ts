import { type Account, shownLogin } from "../../model/account.ts";
import type { Team } from "../../model/team.ts";
import { holds, sees, type Token } from "../../model/token.ts";
import { connection, type Page } from "../connection.ts";
import { fields, type Resolvers } from "../resolver.ts";

function seesTeam(token: Token, team: Team): boolean {
  if (token.kind === "job" || !holds(token, "members")) return false;
  if (token.installation && token.installation.account !== team.organization) return false;
  return !team.hidden || team.members.has(token.account);
}

const owner = fields<Account>({
  id: ({ databaseId }) => `A_${databaseId}`,
  repositories: (account, args: Page, { github, token }) =>
    connection(
      [...github.repos.values()].filter((repo) => repo.owner === account && sees(token, repo)),
      args,
    ),
  repository({ login }, { name }: { name: string }, { github, token }) {
    const repo = github.repos.get(`${login}/${name}`.toLowerCase());
    return repo && sees(token, repo) ? repo : null;
  },
});

export const accounts: Resolvers = {
  // Where the schema allows only a User, as for a commit's author, a bot keeps its suffix.
  User: fields<Account>({ ...owner, login: ({ login }) => shownLogin(login) }),
  Bot: fields<Account>({ ...owner, login: ({ login }) => login.replace(/\[bot\]$/, "") }),
  Organization: fields<Account>({
    ...owner,
    team({ login }, { slug }: { slug: string }, { github, token }) {
      const team = github.teams.get(`${login}/${slug}`.toLowerCase());
      return team && seesTeam(token, team) ? team : null;
    },
  }),
  Team: fields<Team>({
    name: ({ slug }) => slug,
    combinedSlug: ({ organization, slug }) => `${organization.login}/${slug}`,
    members(team, args: Page & { membership: string; query?: string | null }) {
      const wanted = (member: Account): boolean =>
        (args.membership === "ALL" || team.members.has(member) === (args.membership === "IMMEDIATE")) &&
        member.login.toLowerCase().includes(args.query?.toLowerCase() ?? "");
      return connection(team.allMembers.filter(wanted), args);
    },
  }),
};
