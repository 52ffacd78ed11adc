import type { BranchPull, HeadBranch, Pulls, Reviews } from "../../platform/pulls.ts";
import type { Connection } from "./api/client.ts";
import { queryRepository } from "./api/query.ts";
import { rest } from "./api/rest.ts";

/** REST can't do this. */
const MARK_READY = `mutation MarkReady($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { id } } }`;

interface Reply {
  number: number;
  html_url: string;
  head: { sha: string };
  base: { ref: string };
  draft?: boolean;
  user: { login: string } | null;
}

function pullOf({ number, html_url: url, head, base, draft = false, user }: Reply): BranchPull {
  return { number, url, head: head.sha, base: base.ref, draft, author: user?.login };
}

export function createPulls(connection: Connection): Pulls {
  const labelOf = ({ owner = connection.owner, branch }: HeadBranch): string => `${owner}:${branch}`;
  return {
    from: async (head) => (await rest(connection, "GET /pulls", { state: "open", head: labelOf(head) })).map(pullOf),

    openDraft: async (head, pull) =>
      pullOf(await rest(connection, "POST /pulls", { ...pull, head: labelOf(head), draft: true })),

    async markReady(number) {
      const { draft, node_id: id } = await rest(connection, "GET /pulls/{pull_number}", { pull_number: number });
      if (draft) await connection.octokit.graphql(MARK_READY, { id });
    },
  };
}

const EVENTS = { approved: "APPROVE", "changes-requested": "REQUEST_CHANGES", commented: "COMMENT" } as const;

export function createReviews(connection: Connection): Reviews {
  return {
    async account() {
      // An App has no `viewerPermission`.
      type Reply = { viewer: { login: string }; viewerPermission: string | null };
      const beside = "viewer { login }";
      const reply = await queryRepository<Reply>(connection, "Account", "viewerPermission", { beside });
      return {
        login: reply.viewer.login,
        canPush: ["ADMIN", "MAINTAIN", "WRITE"].includes(reply.viewerPermission ?? ""),
      };
    },

    async submit(number, { commit, state, body }) {
      const review = { pull_number: number, commit_id: commit, event: EVENTS[state], body };
      try {
        const data = await rest(connection, "POST /pulls/{pull_number}/reviews", review);
        return { id: data.node_id, reviewer: data.user?.login, url: data.html_url };
      } catch (error) {
        if (error instanceof Error && /your own pull request/i.test(error.message)) return "own-pull";
        throw error;
      }
    },
  };
}
