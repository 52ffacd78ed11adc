import * as z from "zod/mini";
import { sameAccount } from "../../gate/accounts.ts";
import { Failure } from "../../model/failure.ts";
import type { BranchPull, Pulls, Reviews } from "../../platform/pulls.ts";
import { call, read, type Connection } from "./client.ts";
import { listOpenPulls, LoginReply, PullReply, readLogin, readRepository } from "./facts/replies.ts";

/** A draft is a pull request whose title starts so. These are a server's default prefixes. */
const DRAFT_PREFIX = /^(?:(?:WIP:|\[WIP\])\s*)+/i;

/** Any other word, such as `APPROVE`, silently makes a draft. */
const EVENTS = { approved: "APPROVED", "changes-requested": "REQUEST_CHANGES", commented: "COMMENT" } as const;

const Submitted = z.object({ id: z.number(), user: LoginReply, html_url: z.string() });

function pullOf({ number, html_url: url, head, base, draft, user }: PullReply): BranchPull {
  return { number, url, head: head.sha, base: base.ref, draft, author: user };
}

export function createPulls(connection: Connection): Pulls {
  return {
    from: async ({ branch, owner = connection.owner }) =>
      (await listOpenPulls(connection))
        .filter(({ head }) => head.ref === branch && sameAccount(head.repo?.owner, owner))
        .map(pullOf),

    async openDraft({ branch, owner }, pull) {
      const body = { ...pull, head: owner ? `${owner}:${branch}` : branch, title: `WIP: ${pull.title}` };
      return pullOf(await read(PullReply, call(connection, "POST", "/pulls", { body })));
    },

    async markReady(index) {
      const { draft, title } = await read(PullReply, call(connection, "GET", "/pulls/{index}", { index }));
      if (!draft) return;
      const body = { title: title.replace(DRAFT_PREFIX, "") };
      const edited = await read(PullReply, call(connection, "PATCH", "/pulls/{index}", { index, body }));
      if (edited.draft) throw new Failure(`Pull request #${index} is still a draft.`, "take the prefix off its title.");
    },
  };
}

export function createReviews(connection: Connection): Reviews {
  return {
    async account() {
      const [login, { permissions }] = await Promise.all([readLogin(connection), readRepository(connection)]);
      return { login, canPush: permissions.push };
    },

    submit(index, { commit, state, body: text }) {
      const body = { event: EVENTS[state], commit_id: commit, body: text };
      return read(Submitted, call(connection, "POST", "/pulls/{index}/reviews", { index, body })).then(
        ({ id, user, html_url: url }) => ({ id: String(id), reviewer: user, url }),
        (error: Error) => (/your own pull/i.test(error.message) ? "own-pull" : Promise.reject(error)),
      );
    },
  };
}
