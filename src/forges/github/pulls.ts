import type { BranchPull, HeadBranch, Pulls } from "../../platform/pulls.ts";
import type { Connection } from "./api/connection.ts";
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
