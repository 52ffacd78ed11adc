import * as z from "zod/mini";
import { Failure } from "../../model/failure.ts";
import type { BranchPull, Pulls } from "../../platform/pulls.ts";
import { call, inRepository, notShown, read, readList, type Connection } from "./client.ts";
import { LoginReply } from "./facts/replies.ts";

/** A draft is a pull request whose title starts so. These are a server's default prefixes. */
const DRAFT_PREFIX = /^(?:(?:WIP:|\[WIP\])\s*)+/i;

const Reply = z.object({
  number: z.number(),
  html_url: z.string(),
  title: z.string(),
  draft: z.boolean(),
  user: LoginReply,
  base: z.object({ ref: z.string() }),
  head: z.object({ ref: z.string(), sha: z.string(), repo: z.nullable(z.object({ owner: LoginReply })) }),
});

function pullOf({ number, html_url: url, head, base, draft, user }: z.infer<typeof Reply>): BranchPull {
  return { number, url, head: head.sha, base: base.ref, draft, author: user };
}

export function createPulls(connection: Connection): Pulls {
  const { api } = connection;
  return {
    async from({ branch, owner = connection.owner }) {
      const open = await readList(Reply, (page) =>
        call(connection, "GET", "/pulls", { query: { state: "open", ...page } }),
      );
      if (!open) throw notShown("all of the open pull requests");
      return open
        .filter(({ head }) => head.ref === branch && head.repo?.owner?.toLowerCase() === owner.toLowerCase())
        .map(pullOf);
    },

    async openDraft({ branch, owner }, pull) {
      const body = { ...pull, head: owner ? `${owner}:${branch}` : branch, title: `WIP: ${pull.title}` };
      return pullOf(await read(Reply, call(connection, "POST", "/pulls", { body })));
    },

    async markReady(index) {
      const [path, where] = ["/repos/{owner}/{repo}/pulls/{index}", inRepository(connection, { index })] as const;
      const { draft, title } = await read(Reply, api.GET(path, where));
      if (!draft) return;
      const edited = await read(Reply, api.PATCH(path, { ...where, body: { title: title.replace(DRAFT_PREFIX, "") } }));
      if (edited.draft) throw new Failure(`Pull request #${index} is still a draft.`, "take the prefix off its title.");
    },
  };
}
