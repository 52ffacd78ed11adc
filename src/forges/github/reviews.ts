import type { Reviews } from "../../platform/reviews.ts";
import type { Connection } from "./api/connection.ts";
import { query, repositoryOf } from "./api/query.ts";

const EVENTS = { approved: "APPROVE", "changes-requested": "REQUEST_CHANGES", commented: "COMMENT" } as const;

const ACCOUNT = `query Account($owner: String!, $name: String!) {
  viewer { login } repository(owner: $owner, name: $name) { viewerPermission } }`;

interface AccountReply {
  viewer: { login: string };
  /** An App has no `viewerPermission`. */
  repository: { viewerPermission: string | null } | null;
}

export function createReviews(connection: Connection): Reviews {
  const { octokit, owner, name: repo } = connection;
  return {
    async account() {
      const reply = await query<AccountReply>(connection, ACCOUNT);
      const { viewerPermission } = repositoryOf(connection, reply);
      return { login: reply.viewer.login, canPush: ["ADMIN", "MAINTAIN", "WRITE"].includes(viewerPermission ?? "") };
    },

    async submit(number, { commit, state, body }) {
      const review = { owner, repo, pull_number: number, commit_id: commit, event: EVENTS[state], body };
      try {
        const { data } = await octokit.request("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews", review);
        return { id: data.node_id, reviewer: data.user?.login, url: data.html_url };
      } catch (error) {
        if (error instanceof Error && /your own pull request/i.test(error.message)) return "own-pull";
        throw error;
      }
    },
  };
}
