import * as z from "zod/mini";
import type { Reviews } from "../../platform/reviews.ts";
import { call, read, type Connection } from "./client.ts";
import { LoginReply } from "./facts/replies.ts";

/** Any other word, such as `APPROVE`, silently makes a draft. */
const EVENTS = { approved: "APPROVED", "changes-requested": "REQUEST_CHANGES", commented: "COMMENT" } as const;

const Submitted = z.object({ id: z.number(), user: LoginReply, html_url: z.string() });

export function createReviews(connection: Connection): Reviews {
  const { api } = connection;
  return {
    async account() {
      const [{ login }, { permissions }] = await Promise.all([
        read(z.object({ login: z.string() }), api.GET("/user")),
        read(z.object({ permissions: z.object({ push: z.boolean() }) }), call(connection, "GET", "")),
      ]);
      return { login, canPush: permissions.push };
    },

    async submit(index, { commit, state, body }) {
      const sent = call(connection, "POST", "/pulls/{index}/reviews", {
        index,
        body: { event: EVENTS[state], commit_id: commit, body },
      });
      try {
        const { id, user, html_url: url } = await read(Submitted, sent);
        return { id: String(id), reviewer: user, url };
      } catch (error) {
        if (error instanceof Error && /your own pull/i.test(error.message)) return "own-pull";
        throw error;
      }
    },
  };
}
