import { timestamp } from "../../model/clock.ts";
import { Review } from "../../model/review.ts";
import { sees } from "../../model/token.ts";
import { type Context, fields, resolved, type Resolvers } from "../resolver.ts";

function node(id: string, { github, token }: Context): unknown {
  const found = github.nodes.get(id);
  const visible = found && sees(token, (found instanceof Review ? found.pull : found).repo);
  return resolved(visible ? found : undefined, `to a node with the global id of '${id}'`);
}

export const root: Resolvers = {
  Query: fields<undefined>({
    viewer: (_, __, { token }) => token.account,
    node: (_, { id }: { id: string }, context) => node(id, context),
    nodes: (_, { ids }: { ids: string[] }, context) => ids.map((id) => node(id, context)),
    rateLimit(_, __, { github, token, cost, nodeCount }) {
      const { limit, used, resetAt } = github.limits.quota(token, "graphql");
      return { cost, nodeCount, limit, used, remaining: limit - used, resetAt: timestamp(resetAt) };
    },
    repository(_, { owner, name }: { owner: string; name: string }, { github, token }) {
      const repo = github.repos.get(`${owner}/${name}`.toLowerCase());
      return resolved(repo && sees(token, repo) ? repo : undefined, `to a Repository with the name '${owner}/${name}'`);
    },
    organization(_, { login }: { login: string }, { github }) {
      const account = github.accounts.get(login.toLowerCase());
      const organization = account?.__typename === "Organization" ? account : undefined;
      return resolved(organization, `to an Organization with the login of '${login}'`);
    },
    repositoryOwner: (_, { login }: { login: string }, { github }) => github.accounts.get(login.toLowerCase()) ?? null,
  }),
};
