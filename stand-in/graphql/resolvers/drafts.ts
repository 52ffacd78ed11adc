import { Pull } from "../../model/pull.ts";
import { demand } from "../../model/token.ts";
import { fields, resolved, type Resolvers } from "../resolver.ts";

export const drafts: Resolvers = {
  Mutation: fields<undefined>({
    markPullRequestReadyForReview(_, { input }: { input: { pullRequestId: string } }, { github, token }) {
      const node = github.nodes.get(input.pullRequestId);
      const pull = resolved(node instanceof Pull ? node : undefined, `to a node with the id '${input.pullRequestId}'`);
      demand(token, pull.repo, "pull_requests", "write");
      pull.isDraft = false;
      pull.announce("ready_for_review", token.account.login);
      return { pullRequest: pull };
    },
  }),
};
