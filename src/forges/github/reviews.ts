import type { Reviews } from "../../platform/reviews.ts";
import type { Connection } from "./api/connection.ts";
import { queryRepository } from "./api/query.ts";
import { rest } from "./api/rest.ts";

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
